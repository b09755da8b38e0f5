#pragma once

#include <filesystem>

#include "server/protocol.hpp"

namespace limes::server {

/// The missions that a player has won, kept in one JSON file.
class Progress {
 public:
  explicit Progress(std::filesystem::path file) : file_(std::move(file)) {}

  /// A win that cannot be written is kept here, and `wins` tries again and tells why.
  void record(const Win& win);

  /// Each mission and difficulty once, oldest first. A damaged file is left as it is.
  Checked<std::vector<Win>> wins();

 private:
  std::filesystem::path file_;
  std::vector<Win> recorded_;  ///< Since the program started.
};

}  // namespace limes::server
