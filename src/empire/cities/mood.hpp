#pragma once

#include "empire/cities/figures.hpp"
#include "empire/state/state.hpp"

namespace limes::empire {

/// E-MOOD-1 and E-MOOD-2, as the citizens stand.
Mood mood_of(const Rules& rules, const State& state, const City& city);

/// E-MOOD-3: sets the temper of each of a player's cities for the round.
void settle_moods(const Rules& rules, State& state, PlayerId player);

}  // namespace limes::empire
