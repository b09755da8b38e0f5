#include "support/files.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace limes::testing {

std::string read_file(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot open " + path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::vector<SourceFile> files_in(const std::string& folder, std::string_view ending) {
  std::vector<SourceFile> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::string path = entry.path().string();
    if (path.ends_with(ending)) files.push_back({path, read_file(path)});
  }
  std::ranges::sort(files, {}, &SourceFile::name);
  return files;
}

std::optional<std::string> outside_data(std::string_view path) {
  const std::string folder = "../shared/data/";
  if (std::filesystem::exists(folder)) return folder + std::string(path);
  const char* in_ci = std::getenv("CI");
  if (in_ci != nullptr && std::string_view(in_ci) == "true") ADD_FAILURE() << no_outside_data;
  return std::nullopt;
}

}  // namespace limes::testing
