#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// C-RATE-4. An outcome, once reached, stands; the town may be played on.
void judge_goals(const Rules& rules, State& state);

}  // namespace limes::city
