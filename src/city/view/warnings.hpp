#pragma once

#include "city/view/snapshot.hpp"

/// What is wrong with the town as a whole.
namespace limes::city {

std::optional<Hindrance> chief_hindrance(const Rules& rules, const State& state);
std::vector<Warning> warnings_of(const Rules& rules, const State& state);

}  // namespace limes::city
