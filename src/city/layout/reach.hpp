#pragma once

#include "city/state/state.hpp"

/// Which tiles can be reached on foot from the entry (C-BUILD-2).
namespace limes::city {

void flood_from_entry(State& state);

/// Takes in that one tile has just become passable, or ceased to be. It is false, and the whole map
/// must be flooded again, where that may have opened or closed the way to other tiles.
bool mend_reach(State& state, Point at);

}  // namespace limes::city
