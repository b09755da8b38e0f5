#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// C-CRIME-1: what a house with this sentiment would do, in a town with that.
Offence offence_for(const Rules& rules, int town, int house);

/// The day's chance of an offence.
void run_crime(const Rules& rules, State& state);

/// C-CRIME-2 and 3.
void commit(const Rules& rules, State& state, BuildingId id, Offence offence);

/// A rioter wrecks what he has reached, or makes for the next building.
void run_riot(const Rules& rules, State& state, Walker& rioter);

/// Sends a prefect after the nearest rioter whom nobody is after. True if he went.
bool go_after_rioter(const Rules& rules, State& state, Walker& prefect);
void end_chase(const Rules& rules, State& state, Walker& prefect);

}  // namespace limes::city
