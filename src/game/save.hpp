#pragma once

#include "game/game.hpp"
#include "game/migrations.hpp"

namespace limes::game {

/// The JSON inside a `.limes` file.
std::string write_save(const Game& game);

/// Migrates an older format. Refuses a newer one, and any game that fails `check_game`.
Result<Game> read_save(std::string_view json);
Result<Game> read_save_through(const Migrations& chain, std::string_view json);

/// Of the whole state, rules included.
std::string hash_of_game(const Game& game);

/// Every rules check and invariant. The error gives the first fault, with its path.
Result<> check_game(const Game& game);

/// Saves and loads, in place, only the scale that the mode is played at.
Result<> reload_main_scale(Game& game);

}  // namespace limes::game
