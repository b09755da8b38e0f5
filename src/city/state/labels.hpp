#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// The id of its name, such as `building-granary` or `house-small_tent`.
std::string label_of(const Rules& rules, const Building& building);

/// Adds `$what`: the building's name, or a house's level.
Message naming(Message message, const Rules& rules, const Building& building);

}  // namespace limes::city
