#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// E-CITY-5: adds a turn's shields to a city's stock, and completes its item if that is enough.
void store_shields(const Rules& rules, State& state, City& city, int shields);

}  // namespace limes::empire
