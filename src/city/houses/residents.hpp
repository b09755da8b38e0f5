#pragma once

#include "city/state/state.hpp"

namespace limes::city {

inline int population(const State& state) {
  return state.caches.census.people;
}

/// One count for each level, from the poorest up.
std::vector<int> inhabited_houses_by_level(const Rules& rules, const State& state);

/// In houses of this level or better.
int people_housed(const State& state, LevelId least);

int capacity_of(const Rules& rules, const Building& home);

/// Places that are neither taken nor promised.
int room_in(const Rules& rules, const Building& home);

/// Adds a house to the census, or with `times` −1 takes it out.
void count_in_census(const Rules& rules, State& state, const House& house, int times);

void take_census(const Rules& rules, State& state);

void move_in(const Rules& rules, State& state, House& house, const Ages& party);

/// Takes out people drawn by lot (C-POP-4).
Ages move_out(const Rules& rules, State& state, House& house, int count);

/// C-POP-1 to 3: a year's ageing, deaths and births.
void renew_generations(const Rules& rules, State& state);

/// How many more people the charter lets in, counting those who are on their way.
int places_under_cap(const State& state);

}  // namespace limes::city
