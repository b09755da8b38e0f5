#include "support/scratch.hpp"

#include <cstdlib>
#include <fstream>

namespace limes::testing {

Scratch::Scratch() {
  std::string pattern = (std::filesystem::temp_directory_path() / "limes-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(std::string_view name, std::string_view bytes) const {
  std::filesystem::create_directories((folder_ / name).parent_path());
  std::ofstream(folder_ / name, std::ios::binary) << bytes;
  return path(name);
}

}  // namespace limes::testing
