#include "support/disk.hpp"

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

std::vector<SourceFile> rules_and_mod(const std::string& part, std::string toml) {
  std::vector<SourceFile> files = files_in("rules/" + part, ".toml");
  files.push_back({"mod.toml", std::move(toml)});
  return files;
}

std::vector<SourceFile> caesar3_layers() {
  std::vector<SourceFile> layers = files_in("rules/city", ".toml");
  const std::string overlay = "rules/overlays/caesar3/city.toml";
  layers.push_back({overlay, read_file(overlay)});
  return layers;
}

}  // namespace limes::testing
