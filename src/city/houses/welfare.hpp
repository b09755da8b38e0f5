#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// C-USE-1.
void eat_meals(const Rules& rules, State& state);

/// C-USE-2. It does nothing between its days.
void use_wares(const Rules& rules, State& state);

/// Tents count as fed.
bool is_fed(const Rules& rules, const House& house);

/// C-HEALTH-1: the percentage of the people who count as healthy.
int health_target(const Rules& rules, const State& state);
void update_health(const Rules& rules, State& state);

}  // namespace limes::city
