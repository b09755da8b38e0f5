#pragma once

#include "empire/cities/figures.hpp"
#include "empire/state/state.hpp"

/// E-CITY-6.
namespace limes::empire {

/// The price, whether or not the treasury holds it.
Checked<HurryPrice> hurry_price(const Rules& rules, const State& state, const City& city);

void hurry(const Rules& rules, State& state, City& city);

}  // namespace limes::empire
