#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// C-WALK-7, 8, 10 and 11: the candidate that the building's patrol would take now.
const Route& choose_route(const Rules& rules, const State& state, const Building& building,
                          const RouteList& list);

const Route& choose_recruiting_route(const State& state, const RouteList& list);

}  // namespace limes::city
