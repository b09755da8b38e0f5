#pragma once

#include "city/state/state.hpp"

namespace limes::city {

inline void change_rating(int& rating, int change) {
  rating = std::clamp(rating + change, 0, 100);
}

/// C-RATE-1: the parts that culture is the sum of.
std::vector<Factor> culture_factors(const Rules& rules, const State& state);

/// C-FAV-4, C-RATE-2 and 3: how each would change, were the year to end with so many years'
/// tribute unpaid. A term that is 0 is left out.
std::vector<Factor> favour_factors(const Rules& rules, const State& state, int unpaid_years);
std::vector<Factor> prosperity_factors(const Rules& rules, const State& state, int unpaid_years);
std::vector<Factor> peace_factors(const Rules& rules, const State& state);

int prosperity_ceiling(const Rules& rules, const State& state);

/// The percentage of the people whom temples cover, as the culture rating counts it.
int temple_coverage(const Rules& rules, const State& state);

void rate_culture(const Rules& rules, State& state);
void rate_favour(const Rules& rules, State& state);
void rate_prosperity(const Rules& rules, State& state);
void rate_peace(const Rules& rules, State& state);

/// Adds the month that has just ended to the history.
void record_month(const Rules& rules, State& state);

}  // namespace limes::city
