#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// C-HEALTH-2, each month.
void risk_plague(const Rules& rules, State& state);

/// Of so many sick, those whom the hospitals cannot save.
int plague_toll(const Rules& rules, const State& state, int sick);

}  // namespace limes::city
