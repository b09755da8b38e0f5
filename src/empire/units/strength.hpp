#pragma once

#include "empire/state/state.hpp"
#include "empire/units/odds.hpp"

/// E-WAR-3. Strengths are in hundredths, which keeps them exact.
namespace limes::empire {

inline constexpr int full_strength = 100;

/// Percentages.
struct DefenceBonuses {
  int terrain = 0;
  int fortified = 0;
  int river = 0;
  int city = 0;  ///< Its walls or its tier, whichever is greater.
  int fortress = 0;
  int wonders = 0;

  int total() const { return terrain + fortified + river + city + fortress + wonders; }
};

DefenceBonuses bonuses_of(const Rules& rules, const State& state, const Unit& defender, Point from);
int defence_of(const Rules& rules, const State& state, const Unit& defender, Point from);

struct Duel {
  int attack = 0;
  int defence = 0;
};

/// With all bonuses, that against barbarians too.
Duel duel_between(const Rules& rules, const State& state, const Unit& attacker, Point from,
                  const Unit& defender);

/// E-WAR-2: the highest modified defence × hit points. Null when none there has any defence.
/// Only ships defend on water, and only land units on land.
const Unit* best_defender(const Rules& rules, const State& state, Point at, Point from,
                          int least_hit_points = 1);

/// G-SIEGE-1: whether an attack on this tile is an assault on walls.
bool is_besieged(const Rules& rules, const State& state, Point at);

std::optional<Odds> odds_of(const Rules& rules, const State& state, const Unit& attacker,
                            Point from, Point target);

}  // namespace limes::empire
