#pragma once

#include "city/state/state.hpp"

namespace limes::city {

void set_level(const Rules& rules, State& state, Building& home, LevelId level);

/// C-HOUSE-3, 4, 6 and 7: the day's merging, rising and declining, among the stirred houses.
void develop_houses(const Rules& rules, State& state);

}  // namespace limes::city
