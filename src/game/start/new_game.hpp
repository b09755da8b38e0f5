#pragma once

#include "game/game.hpp"
#include "game/rules/rule_folders.hpp"

namespace limes::game {

Result<Game> new_game(const RuleFolders& folders, const Setup& setup);

/// A game in `city` mode.
Result<Game> new_city(Rules rules, const city::Scenario& scenario);

/// A game in `city` mode as it was on its first day, under the rules that it holds.
Result<Game> restarted(const Game& game);

}  // namespace limes::game
