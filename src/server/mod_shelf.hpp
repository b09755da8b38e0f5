#pragma once

#include <filesystem>

#include "game/rules/rule_folders.hpp"
#include "server/protocol.hpp"

namespace limes::server {

/// The mods that the set-up screen offers, and those chosen for new games. A client names a mod
/// only by its key in the list, so it can have no other folder read.
class ModShelf {
 public:
  /// Each folder in `own` is a mod. Those that come with the program follow.
  explicit ModShelf(std::filesystem::path own) : own_(std::move(own)) {}

  /// Offers and chooses folders from anywhere, for the command line.
  Result<> bring(const std::vector<std::filesystem::path>& folders);

  /// It looks at the disk afresh, so that a mod can be written while the game runs.
  ModList list() const;

  /// In the order that they are laid. Mods that do not read together are refused.
  Checked<> choose(const std::vector<std::string>& keys);

  /// The base rules, and then the chosen mods as they are now.
  Result<game::RuleFolders> folders() const;

 private:
  std::vector<std::filesystem::path> offered() const;

  std::filesystem::path own_;
  std::vector<std::filesystem::path> brought_;
  std::vector<std::filesystem::path> chosen_;
};

}  // namespace limes::server
