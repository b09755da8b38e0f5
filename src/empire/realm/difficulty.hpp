#pragma once

#include "empire/state/state.hpp"

/// E-DIFF-1.
namespace limes::empire {

/// The level that gives a player's born content and ideal city count.
inline const Difficulty& level_for(const Rules& rules, const State& state, PlayerId player) {
  return rules
      .difficulties[state.players[player].human ? state.difficulty : rules.start.ai_difficulty];
}

/// The level that gives an AI its costs and bonus units.
inline const Difficulty& handicap_of(const Rules& rules, const State& state, const Player& player) {
  return rules.difficulties[player.level.value_or(state.difficulty)];
}

/// A shield cost or a food box, as it is for this player.
inline int handicapped(const Rules& rules, const State& state, PlayerId player, int amount) {
  if (state.players[player].human) return amount;
  return std::max(1, scaled(amount, handicap_of(rules, state, state.players[player]).ai_cost, 10));
}

}  // namespace limes::empire
