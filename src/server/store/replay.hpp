#pragma once

#include "game/commands.hpp"
#include "server/store/store.hpp"

namespace limes::server {

/// Of the scale or town that a command was given to, just after it. An undo has none.
std::string hash_of_part(const game::Game& game, const game::Command& command);

struct Replayed {
  game::Game game;
  int commands_lost = 0;
};

/// The snapshot, and then its commands. If one is refused or gives another hash, as may happen
/// after an upgrade, the game stops at the last one whose hash matched.
Result<Replayed> replay(const StoredGame& stored, const Parallel& parallel);

}  // namespace limes::server
