#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// E-TURN-1. None when all have played, or someone has won.
std::optional<PlayerId> whose_turn(const State& state);

/// E-TURN-4. All must have played.
void close_round(const Rules& rules, State& state);

/// E-TURN-7. Negative for BC.
int year_of(const Rules& rules, int turn);

}  // namespace limes::empire
