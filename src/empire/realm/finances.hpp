#pragma once

#include "empire/cities/figures.hpp"
#include "empire/state/state.hpp"

namespace limes::empire {

/// One turn of a treasury, as the cities stand, at these rates.
Budget budget_of(const Rules& rules, const State& state, PlayerId player, Rates rates);

/// Before anyone settles, whoever cannot meet its treaties' payments breaks those treaties.
void default_on_payments(const Rules& rules, State& state);

/// E-ECON-2.
void settle_finances(const Rules& rules, State& state, PlayerId player);

}  // namespace limes::empire
