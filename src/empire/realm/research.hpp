#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// Refuses a player who lacks the technology, if there is one.
Checked<> check_tech(const Rules& rules, const Player& player, std::optional<TechId> tech);

/// E-TECH-2.
AgeId age_of(const Rules& rules, const Player& player);
Checked<> check_study(const Rules& rules, const Player& player, TechId tech);
std::vector<TechId> tech_choices(const Rules& rules, const Player& player);

/// E-TECH-1.
int tech_cost(const Rules& rules, const State& state, PlayerId player, TechId tech);
std::optional<int> turns_to_learn(const Rules& rules, const State& state, PlayerId player,
                                  TechId tech, int science_per_turn);

/// The science gathered is kept; the turns start again if another technology was in hand.
Research switched_to(Research research, TechId tech);

/// What is still to be learnt for the player's goal, in the order that it will be studied.
std::vector<TechId> path_to_goal(const Rules& rules, const Player& player);

/// Takes up the next technology toward the goal, if there is a goal.
void pursue_goal(const Rules& rules, Player& player);

void learn(const Rules& rules, State& state, PlayerId player, TechId tech);
void advance_research(const Rules& rules, State& state, PlayerId player);

}  // namespace limes::empire
