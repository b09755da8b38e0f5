#pragma once

#include "game/game.hpp"

namespace limes::game {

/// Lets time pass in `city` mode. Each attack that falls due is fought as a siege between two ticks
/// (G-SIEGE-6), so the same ticks give the same state however they are split.
void pass_time_in_city(Game& game, int ticks);

/// The companies of an attack, as the siege knows them.
std::vector<siege::Company> army_of(const Rules& rules, const city::Attack& attack);

}  // namespace limes::game
