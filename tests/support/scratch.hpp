#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace limes::testing {

/// A new folder that is removed at the end of the test.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  std::string path(std::string_view name = "") const { return (folder_ / name).string(); }

  /// Writes a file, with any folders that it needs, and gives its path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace limes::testing
