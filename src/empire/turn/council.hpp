#pragma once

#include "empire/state/state.hpp"

/// E-WIN-7.
namespace limes::empire {

Checked<> check_calling_vote(const Rules& rules, const State& state, PlayerId player);
void call_vote(const Rules& rules, State& state, PlayerId caller);

/// Counts the vote if it is due, and gives whoever has more than half of all.
std::optional<PlayerId> count_vote(const Rules& rules, State& state);

}  // namespace limes::empire
