#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// E-GOV-2.
Checked<> check_government(const Rules& rules, const Player& player, GovernmentId government);
void revolt(const Rules& rules, State& state, PlayerId player, GovernmentId government);

/// Counts down a turn of anarchy, after the cities have lost it.
void advance_revolution(const Rules& rules, State& state, PlayerId player);

/// E-MOOD-4: adds points against an enemy other than the barbarians.
void add_weariness(State& state, PlayerId player, PlayerId enemy, int points);

/// E-MOOD-4: one round's growth or fading.
void update_weariness(const Rules& rules, State& state, PlayerId player);

/// E-MOOD-4, in percent of a city's citizens.
struct WarSpirit {
  int weary = 0;
  int rallied = 0;
};
WarSpirit war_spirit(const Rules& rules, const State& state, PlayerId player);

}  // namespace limes::empire
