#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// E-LAND-4 and E-BORDER-12: finds each of a player's cities' resources and its link to the
/// capital, and drops any order that this makes illegal.
void refresh_network(const Rules& rules, State& state, PlayerId player);

}  // namespace limes::empire
