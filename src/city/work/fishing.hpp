#pragma once

#include "city/state/state.hpp"

/// C-FISH-1 and 2. A boat sails `out` to a ground and `home` to her wharf, and rests there `back`.
namespace limes::city {

/// The nearest ground with fish left in it that is joined to this tile by water.
const FishingGround* nearest_fish(const Rules& rules, const State& state, Point from);

bool has_fish(const Rules& rules, const FishingGround& ground);

/// The first wharf with no boat that this shipyard could send one to.
const Building* wharf_in_need(const State& state, const Building& shipyard);

/// How long a boat rests at a wharf with this staffing.
int resting_ticks(const Rules& rules, int staffing);

/// Puts a boat at a wharf that has none, if it has water to lie in.
void give_boat(const Rules& rules, State& state, Building& wharf);

/// The day's work of shipyards and wharves.
void run_fisheries(const Rules& rules, State& state);

void end_fishing_leg(const Rules& rules, State& state, Walker& boat);

}  // namespace limes::city
