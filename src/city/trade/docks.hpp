#pragma once

#include "city/state/state.hpp"

/// C-TRADE-5: a docker goes `out` with an import or for an export, and comes `home` with the
/// export.
namespace limes::city {

/// Whether water joins it to the map's edge.
bool ships_can_reach(const State& state, const Building& dock);

/// The first working dock that ships can reach and that no ship is bound for.
const Building* free_dock(const State& state);

/// How many dockers it can have out at once.
int dockers_of(const Rules& rules, const Building& dock);

/// Sends the dockers of each moored ship, and casts off those that have no more to do.
void run_docks(const Rules& rules, State& state);

void end_docking_leg(const Rules& rules, State& state, Walker& docker);

}  // namespace limes::city
