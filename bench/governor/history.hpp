#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace limes::bench {

struct Tenure {
  std::uint32_t seed = 1;
  std::vector<int> years;           ///< At which to take the town's figures.
  std::optional<std::string> file;  ///< Gets the town at the last of them, as a save.
};

/// Leaves a governor alone on one ground, under a campaign's rules with all buildings allowed and
/// a cap of 4,000, and prints the figures as a line of JSON.
void govern(const Tenure& tenure);

}  // namespace limes::bench
