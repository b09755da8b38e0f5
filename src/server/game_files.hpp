#pragma once

#include <filesystem>

#include "game/game.hpp"
#include "game/rule_folders.hpp"
#include "import/import.hpp"

/// Games and rules, from and to the disk.
namespace limes::server {

/// The base rules, with these mods laid over them in order.
Result<game::RuleFolders> read_rule_folders(const std::vector<std::filesystem::path>& mods = {});

/// The bytes of a `.limes` file.
std::string pack_game(const game::Game& game);

/// Opens a Limes save, or any file that can be imported. The error names the file.
Result<import::Imported> open_game(const std::string& file_name, std::string_view bytes);
Result<import::Imported> open_game_file(const std::filesystem::path& path);

}  // namespace limes::server
