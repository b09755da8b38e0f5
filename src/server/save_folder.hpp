#pragma once

#include <filesystem>

#include "server/protocol.hpp"

namespace limes::server {

/// A player's named saves: one `.limes` file each.
class SaveFolder {
 public:
  explicit SaveFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Newest first.
  std::vector<SaveEntry> list() const;

  Checked<> save(std::string_view name, const game::Game& game) const;
  Checked<game::Game> load(std::string_view name) const;

 private:
  Checked<std::filesystem::path> path_of(std::string_view name) const;

  std::filesystem::path folder_;
};

}  // namespace limes::server
