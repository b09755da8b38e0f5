#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

/// Tests run in the project's root, and name files from there.
namespace limes::testing {

std::string read_file(const std::string& path);

/// A folder's files with this ending, in order of name: `files_in("rules/city", ".toml")`.
std::vector<SourceFile> files_in(const std::string& folder, std::string_view ending);

/// A path under ../shared/data, which holds real files from other games.
/// Where that folder is absent the caller should `GTEST_SKIP() << no_outside_data`;
/// with `CI=true` the test has already failed.
std::optional<std::string> outside_data(std::string_view path);

inline constexpr std::string_view no_outside_data = "../shared/data is not here";

}  // namespace limes::testing
