#pragma once

#include "game/game.hpp"
#include "game/rule_folders.hpp"

namespace limes::game {

Result<Game> new_game(const RuleFolders& folders, const Setup& setup);

/// A game in `city` mode.
Result<Game> new_city(Rules rules, const city::Scenario& scenario);

}  // namespace limes::game
