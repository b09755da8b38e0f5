#pragma once

#include "game/game.hpp"

namespace limes::game {

/// Follows what has happened in the empire: gives a new city its ground, drops a razed one's,
/// hands over a captured one, and raises walls that have been built.
void match_towns_to_cities(Game& game);

/// For a seat that the AI is to play.
void hand_towns_to_governors(Game& game, empire::PlayerId player);

}  // namespace limes::game
