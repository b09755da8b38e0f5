#pragma once

#include "city/view/queries.hpp"

namespace limes::city {

/// All that there is to know about a tile on the map, and whatever stands on it.
Inspection inspect(const Rules& rules, const State& state, Point at);

Risks risks_of(const Rules& rules, const Building& building);

}  // namespace limes::city
