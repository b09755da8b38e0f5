#pragma once

#include <filesystem>

#include "game/rules/rule_folders.hpp"

/// Rules and mods, from the disk.
namespace limes::server {

/// Its rules, text and sprites. Anything else in it, such as a README, is passed over.
Result<game::RuleFolder> read_rule_folder(const std::filesystem::path& folder);

/// The base rules, with these mods laid over them in order.
Result<game::RuleFolders> read_rule_folders(const std::vector<std::filesystem::path>& mods = {});

/// The names of the client's sprites. There are none where the client is not built.
std::vector<std::string> stock_sprites();

}  // namespace limes::server
