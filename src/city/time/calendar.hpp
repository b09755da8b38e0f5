#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// Time stops here, after some two hundred thousand years, well short of overflow.
inline constexpr int last_tick = 1'000'000'000;

struct Date {
  int year = 0;   ///< Below 0 is BC.
  int month = 0;  ///< From 0, like the day.
  int day = 0;
};
LIMES_FIELDS(Date, year, month, day)

Date date_of(const Rules& rules, const State& state);

/// Days since the start.
inline int today(const Rules& rules, const State& state) {
  return state.tick / rules.time.ticks_per_day;
}

inline int months_passed(const Rules& rules, const State& state) {
  return state.tick / rules.time.ticks_per_month();
}

inline int day_of_month(const Rules& rules, const State& state) {
  return today(rules, state) % rules.time.days_per_month;
}

/// From 1 to a whole year. The last of them closes the books into `finance.last_year`.
int ticks_left_in_year(const Rules& rules, const State& state);

/// It stops early when an attack is pending.
void pass_time(const Rules& rules, State& state, int ticks);

}  // namespace limes::city
