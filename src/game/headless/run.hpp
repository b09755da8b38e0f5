#pragma once

#include "base/parallel.hpp"
#include "game/game.hpp"
#include "game/headless/run_options.hpp"

namespace limes::game {

/// Told after each turn, month or cycle how many are done, of at most how many.
using Progress = std::function<void(int done, int most)>;

/// Plays on without a player, through the same commands as one.
Result<> run(
    Game& game, const RunOptions& options, const Parallel& parallel,
    const Progress& progress = [](int, int) {});

}  // namespace limes::game
