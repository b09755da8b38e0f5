#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// C-WALK-6: each building whose wait is over sends its patrol, and its recruiter if it needs one.
void dispatch_patrols(const Rules& rules, State& state);

/// How far a building's patrol may go as things stand (C-WALK-11).
int patrol_limit(const Rules& rules, const State& state, const Building& building);

/// C-WALK-4: what this building's patrol does on entering a tile.
void serve_frontage(const Rules& rules, State& state, Building& home, Point at);

/// C-WALK-5.
void end_patrol_leg(const Rules& rules, State& state, Walker& walker);

}  // namespace limes::city
