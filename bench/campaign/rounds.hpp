#pragma once

#include "../or_throw.hpp"
#include "game/turns.hpp"

namespace limes::bench {

inline void play_round(game::Game& game, const Parallel& parallel) {
  const int turn = game.empire->turn;
  while (game.empire->turn == turn && !game.empire->winner) {
    game::take_turn(game, game::Conduct::ai, parallel);
  }
}

}  // namespace limes::bench
