#pragma once

#include "empire/state/state.hpp"

/// What a city's size and buildings make of it.
namespace limes::empire {

/// Whether any of its buildings has this effect: `has_a(rules, city, &Improvement::walls)`.
inline bool has_a(const Rules& rules, const City& city, bool Improvement::*effect) {
  return std::ranges::any_of(city.improvements, [&](const Built& building) {
    return rules.improvements[building.improvement].*effect;
  });
}

inline int sum_of(const Rules& rules, const City& city, int Improvement::*effect) {
  int sum = 0;
  for (const Built& building : city.improvements) {
    sum += rules.improvements[building.improvement].*effect;
  }
  return sum;
}

/// Removes the buildings that have an effect.
void remove_all(const Rules& rules, City& city, bool Improvement::*effect);

/// The first of a player's cities with an effect, or null.
const City* city_with(const Rules& rules, const State& state, PlayerId player,
                      bool Improvement::*effect);

/// E-CITY-1: a realm with any city has a palace, which reappears in the largest.
void ensure_capital(const Rules& rules, State& state, PlayerId player);

/// How many soldiers stand in it.
int garrison_of(const Rules& rules, const State& state, const City& city);

Id<Tier> tier_of(const Rules& rules, int size);

}  // namespace limes::empire
