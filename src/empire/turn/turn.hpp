#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// E-TURN-1. None when all have played, or someone has won.
std::optional<PlayerId> whose_turn(const State& state);

/// E-TURN-3.
void end_turn(const Rules& rules, State& state, PlayerId player);

/// After anything that a player does: retires the defeated and, if the turn has passed to another
/// player, carries out that one's standing orders.
void carry_on(const Rules& rules, State& state, PlayerId actor);

/// E-TURN-4. All must have played.
void close_round(const Rules& rules, State& state);

/// E-TURN-7. Negative for BC.
int year_of(const Rules& rules, int turn);

}  // namespace limes::empire
