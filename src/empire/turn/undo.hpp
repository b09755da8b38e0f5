#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// Whether what a player did between two states revealed nothing and rolled no dice.
bool can_undo(const State& before, const State& after, PlayerId player);

}  // namespace limes::empire
