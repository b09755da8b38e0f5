#pragma once

#include "game/commands.hpp"

/// G-SIEGE-1: what the empire's wars do on a walled city's own streets.
namespace limes::game {

/// Fights the empire's pending assault, and settles it. A plan must have passed `foresee`.
void fight_assault(Game& game, const std::optional<AssaultPlan>& plan);

/// Brings down the cells of wall that the empire's engines have just hit.
void batter_walls(Game& game);

}  // namespace limes::game
