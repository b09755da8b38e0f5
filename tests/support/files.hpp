#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/disk.hpp"

namespace limes::testing {

/// A path under ../shared/data, which holds real files from other games.
/// Where that folder is absent the caller should `GTEST_SKIP() << no_outside_data`;
/// with `CI=true` the test has already failed.
std::optional<std::string> outside_data(std::string_view path);

inline constexpr std::string_view no_outside_data = "../shared/data is not here";

}  // namespace limes::testing
