#pragma once

#include "city/state/state.hpp"

namespace limes::city {

inline void change_rating(int& rating, int change) {
  rating = std::clamp(rating + change, 0, 100);
}

void rate_culture(const Rules& rules, State& state);
void rate_favour(const Rules& rules, State& state);
void rate_prosperity(const Rules& rules, State& state);
void rate_peace(const Rules& rules, State& state);

/// C-RATE-4. An outcome, once reached, stands; the town may be played on.
void judge_goals(const Rules& rules, State& state);

}  // namespace limes::city
