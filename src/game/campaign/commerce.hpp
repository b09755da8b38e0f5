#pragma once

#include "game/game.hpp"

/// The parts of a charter that depend on other cities. Every town must be between two years.
namespace limes::game {

/// Gives each town the nearest cities that roads and harbours join it to, as its partners.
void offer_routes(Game& game);

/// The crown of a realm that is raising a wonder, or is at war, asks its towns for goods.
void make_requests(Game& game);

}  // namespace limes::game
