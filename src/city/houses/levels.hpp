#pragma once

#include "city/state/state.hpp"

namespace limes::city {

void set_level(const Rules& rules, State& state, Building& home, LevelId level);

/// C-HOUSE-5: whether the tiles of this square drew the same lot when the map was made.
bool lots_allow_merging(const Rules& rules, const State& state, Rect square);

/// C-HOUSE-4: squares of like houses merge, and emptied houses go back to plots.
void reshape_houses(const Rules& rules, State& state);

/// C-HOUSE-3.
void rise_and_decline(const Rules& rules, State& state);

}  // namespace limes::city
