#include "support/files.hpp"

#include <gtest/gtest.h>

#include <filesystem>

namespace limes::testing {

std::optional<std::string> outside_data(std::string_view path) {
  const std::string folder = "../shared/data/";
  if (std::filesystem::exists(folder)) return folder + std::string(path);
  const char* in_ci = std::getenv("CI");
  if (in_ci != nullptr && std::string_view(in_ci) == "true") ADD_FAILURE() << no_outside_data;
  return std::nullopt;
}

}  // namespace limes::testing
