#pragma once

#include <filesystem>

#include "game/game.hpp"
#include "import/import.hpp"
#include "server/rule_files.hpp"

/// Games, from and to the disk.
namespace limes::server {

/// The bytes of a `.limes` file.
std::string pack_game(const game::Game& game);
Result<game::Game> unpack_game(std::string_view bytes);

/// A file, with those in its folder that an import may draw on.
Result<import::Source> read_source(const std::filesystem::path& path);

/// Opens a Limes save, or any file that can be imported. The error names the file.
Result<import::Product> open_any(const import::Source& source,
                                 const std::vector<std::filesystem::path>& mods = {});

/// The same, for a file that must be a game.
Result<import::Imported> open_game(const import::Source& source,
                                   const std::vector<std::filesystem::path>& mods = {});
Result<import::Imported> open_game_file(const std::filesystem::path& path,
                                        const std::vector<std::filesystem::path>& mods = {});

}  // namespace limes::server
