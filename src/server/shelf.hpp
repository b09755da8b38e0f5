#pragma once

#include <filesystem>

#include "server/protocol.hpp"

namespace limes::server {

/// The blueprints that a player has saved (G-GOV-2), kept in one JSON file for all their games.
/// The file is read anew for each change, so two programs with one home keep each other's, and
/// a damaged one is left as it is. Each call gives the whole shelf, oldest first.
class Shelf {
 public:
  using Blueprints = std::vector<SavedBlueprint>;

  explicit Shelf(std::filesystem::path file) : file_(std::move(file)) {}

  Checked<Blueprints> list() const;

  /// The text is not judged here, since what it may name depends on a game's rules.
  Checked<Blueprints> save(const SavedBlueprint& blueprint) const;
  Checked<Blueprints> remove(std::string_view name) const;

 private:
  Checked<Blueprints> store(Blueprints blueprints) const;
  Message fault(const Error& error) const;

  std::filesystem::path file_;
};

}  // namespace limes::server
