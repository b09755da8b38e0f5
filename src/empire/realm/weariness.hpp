#pragma once

#include "empire/state/state.hpp"

/// E-MOOD-4.
namespace limes::empire {

/// Adds points against an enemy other than the barbarians.
void add_weariness(State& state, PlayerId player, PlayerId enemy, int points);

/// One round's growth or fading.
void update_weariness(const Rules& rules, State& state, PlayerId player);

/// The percent of citizens whom so many points make unhappy, under a weary government.
int weary_percent(const Rules& rules, int points);

/// In percent of a city's citizens.
struct WarSpirit {
  int weary = 0;
  int rallied = 0;
};
WarSpirit war_spirit(const Rules& rules, const State& state, PlayerId player);

}  // namespace limes::empire
