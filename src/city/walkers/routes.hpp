#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// C-WALK-9: every path from the exit if there are few, and otherwise a few that between them pass
/// all that they can. They stand in the order that breaks ties (C-WALK-7).
RouteList plan_routes(const Rules& rules, const State& state, Point exit, int limit);

/// The same for a building with doors, planned again only after the layout in reach has changed.
const RouteList& routes_of(const Rules& rules, const State& state, Building& building, int limit);

}  // namespace limes::city
