#pragma once

#include "siege/state/battle.hpp"

namespace limes::siege {

/// Posts both armies by rule of thumb (S-PLAY-5 with a budget of 0).
///
/// `from` is the side that the attackers come from, as a step on the board: {-1, 0} is the left
/// edge and {1, 1} the bottom right corner. They form up in the margin there, or in the nearest
/// part of it that has a way to the keep.
Battle plan_battle(const Rules& rules, Board board, std::vector<Company> attackers, Point from,
                   std::vector<Company> defenders, Seed seed);

}  // namespace limes::siege
