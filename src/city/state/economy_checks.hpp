#pragma once

#include "city/state/state.hpp"

/// The invariants of goods, trade and war. Like the rest, they read no cache.
namespace limes::city {

void check_region(const Rules& rules, const Region& region, Rect map, Faults& faults);

/// Whether a walker with an economic task has the home, goal and load that it takes for granted.
bool is_fit_for_errand(const Rules& rules, const State& state, const Walker& walker);

/// Only for a state whose buildings and walkers are otherwise sound.
void check_economy(const Rules& rules, const State& state, Faults& faults);

}  // namespace limes::city
