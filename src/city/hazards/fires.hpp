#pragma once

#include "city/state/state.hpp"

/// C-RISK-3.
namespace limes::city {

void turn_wind(State& state);

/// Fires spread, and burn out.
void run_fires(const Rules& rules, State& state);

/// Sends a prefect to the nearest fire that nobody has gone to. True if he went.
bool go_to_fire(const Rules& rules, State& state, Walker& prefect);

void fight_fire(const Rules& rules, State& state, Walker& prefect);

}  // namespace limes::city
