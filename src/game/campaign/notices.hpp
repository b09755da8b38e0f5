#pragma once

#include "game/game.hpp"

namespace limes::game {

/// Calls a town's owner to it for a trouble that has just begun, and never again while it lasts.
/// The town still holds the report before this one.
void give_notice(Game& game, const Town& town, const Report& report);

}  // namespace limes::game
