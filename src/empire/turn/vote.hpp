#pragma once

#include "empire/state/state.hpp"

/// E-WIN-7.
namespace limes::empire {

Checked<> check_calling_vote(const Rules& rules, const State& state, PlayerId player);
void call_vote(const Rules& rules, State& state, PlayerId caller);

/// Whether an AI would vote for a candidate. One favour is not enough, and it elects nobody that it
/// outscores, since the winner takes the game.
bool would_back(const Rules& rules, int attitude, int voters_score, int candidates_score);

/// The candidate that an AI in this seat would back, if any.
std::optional<PlayerId> favourite_of(const Rules& rules, const State& state, const Vote& vote,
                                     PlayerId voter);

/// Counts the vote if it is due, and gives whoever has more than half of all.
std::optional<PlayerId> count_vote(const Rules& rules, State& state);

}  // namespace limes::empire
