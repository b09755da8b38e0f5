#pragma once

#include "siege/state/state.hpp"

namespace limes::siege {

/// Reads a board, its armies and the player's terms from TOML. The file's name is the scenario's.
Result<State> read_scenario(const Rules& rules, const SourceFile& file, Seed seed = 0);

}  // namespace limes::siege
