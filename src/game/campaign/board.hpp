#pragma once

#include "game/rules.hpp"

namespace limes::game {

/// G-SIEGE-1: a town's ground as it stands, with its buildings as obstacles. It must have a keep.
siege::Board board_of(const Rules& rules, const city::State& streets);

}  // namespace limes::game
