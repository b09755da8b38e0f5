#pragma once

#include "game/game.hpp"
#include "game/rule_folders.hpp"

namespace limes::import {

struct Imported {
  game::Game game;
  std::vector<Message> left_out;  ///< All that the file holds and the game does not.
};

/// Whether the name's ending is that of another game's file.
bool takes(std::string_view file_name);

Result<Imported> import_game(const game::RuleFolders& folders, std::string_view file_name,
                             std::string_view bytes);

}  // namespace limes::import
