#pragma once

#include "empire/state/state.hpp"

/// E-CITY-4.
namespace limes::empire {

int food_box(const Rules& rules, const State& state, const City& city);

/// False where the next citizen needs fresh water or an improvement that the city lacks.
bool may_grow(const Rules& rules, const State& state, const City& city);

std::optional<int> turns_to_grow(const Rules& rules, const State& state, const City& city,
                                 int surplus);

void store_food(const Rules& rules, State& state, City& city, int surplus);

}  // namespace limes::empire
