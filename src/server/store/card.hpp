#pragma once

#include "game/game.hpp"
#include "server/store/protocol.hpp"

namespace limes::server {

/// Cheap enough to follow every command.
SaveCard save_card_of(const game::Game& game);

/// Whether an autosave falls between the two: at each turn, month, or hundred cycles of a siege.
bool is_another_period(const SaveCard& before, const SaveCard& after);

}  // namespace limes::server
