#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// E-WIN-2: a player with no city and no settler is defeated, and its units vanish.
void retire_defeated(const Rules& rules, State& state);

/// E-WIN-9 and step 5d of E-TURN-4.
void record_history(const Rules& rules, State& state);

/// E-WIN-1 and E-WIN-5.
void check_victory(const Rules& rules, State& state);

}  // namespace limes::empire
