#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// Whether it can burn or fall down at all.
bool at_risk(const Rules& rules, const Building& building);

/// C-RISK-1, 2: a day's wear, and the fires and collapses that come of it.
void run_risks(const Rules& rules, State& state);

}  // namespace limes::city
