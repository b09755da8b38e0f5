#pragma once

#include "game/game.hpp"

namespace limes::game {

/// Each scale's invariants, and those that join them. The rules must have passed their check.
void check_invariants(const Game& game, Faults& faults);

}  // namespace limes::game
