#pragma once

#include <stdexcept>

#include "game/turns.hpp"

namespace limes::bench {

template <class T>
T or_throw(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().text);
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

inline void play_round(game::Game& game, const Parallel& parallel) {
  const int turn = game.empire->turn;
  while (game.empire->turn == turn && !game.empire->winner) {
    game::take_turn(game, game::Conduct::ai, parallel);
  }
}

}  // namespace limes::bench
