#pragma once

#include "empire/state/state.hpp"

/// What a realm's wonders, traits and government do for all of it.
namespace limes::empire {

/// The sum of an effect over the wonders in a player's cities; for a flag, how many have it.
template <class Amount>
int wonder_effect(const Rules& rules, const State& state, PlayerId player,
                  Amount Improvement::*effect) {
  int sum = 0;
  for (const Wonder& wonder : state.wonders) {
    const Amount amount = rules.improvements[wonder.improvement].*effect;
    if (amount && state.players[player].cities.contains(wonder.city)) sum += amount;
  }
  return sum;
}

inline int trait_effect(const Rules& rules, const Player& player, int Trait::*effect) {
  int sum = 0;
  for (const TraitId trait : player.traits) sum += rules.traits[trait].*effect;
  return sum;
}

inline bool knows_how(const Rules& rules, const Player& player, bool Tech::*skill) {
  return std::ranges::any_of(player.techs, [&](TechId id) { return rules.techs[id].*skill; });
}

inline bool in_anarchy(const Rules& rules, const Player& player) {
  return player.government == rules.revolution.anarchy;
}

}  // namespace limes::empire
