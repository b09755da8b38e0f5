#pragma once

#include "game/game.hpp"

namespace limes::game {

/// Fights the empire's pending assault on the city's own streets (G-SIEGE-1), and settles it.
void fight_assault(Game& game);

}  // namespace limes::game
