#pragma once

#include "game/game.hpp"

namespace limes::game {

/// Lets time pass in `city` mode. Each attack that falls due is fought as a siege between two ticks
/// (G-SIEGE-6), so the same ticks give the same state however they are split.
void pass_time_in_city(Game& game, int ticks);

}  // namespace limes::game
