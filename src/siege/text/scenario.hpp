#pragma once

#include "siege/state/battle.hpp"

namespace limes::siege {

/// Reads a castle and two armies from TOML, and posts them. The caller sets the seed.
Result<Battle> read_scenario(const Rules& rules, const SourceFile& file);

}  // namespace limes::siege
