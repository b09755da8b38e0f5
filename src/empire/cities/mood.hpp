#pragma once

#include "empire/cities/figures.hpp"
#include "empire/state/state.hpp"

namespace limes::empire {

/// What E-MOOD-1 and E-MOOD-2 weigh, in citizens or points of joy.
struct MoodCauses {
  int born_content = 0;
  int buildings = 0;
  int police = 0;
  int streets = 0;  ///< Either way.
  int hurrying = 0;
  int weariness = 0;
  int foreigners = 0;
  int joy = 0;
};

MoodCauses mood_causes(const Rules& rules, const State& state, const City& city);

/// E-MOOD-1 and E-MOOD-2, as the citizens stand.
Mood mood_of(const Rules& rules, const State& state, const City& city);

/// E-MOOD-3: counts down the penalties, and sets the temper of each of a player's cities for the
/// round.
void settle_moods(const Rules& rules, State& state, PlayerId player);

}  // namespace limes::empire
