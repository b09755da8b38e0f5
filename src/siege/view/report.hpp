#pragma once

#include "siege/state/state.hpp"

namespace limes::siege {

/// S-PLAY-4.
struct Report {
  Outcome outcome = Outcome::held;
  Ending ending = Ending::stalled;
  int cycles = 0;
  std::vector<int> attackers;  ///< The survivors of each company, in the army's order.
  std::vector<int> defenders;
  std::vector<Id<Work>> destroyed;  ///< Sprung traps too.
  std::optional<Ruin> first_breach;
  std::optional<bool> won;  ///< When just one side is, or was, the player's.
};
LIMES_FIELDS(Report, outcome, ending, cycles, attackers, defenders, destroyed, first_breach, won)

/// For a siege that has ended.
Report report_of(const Rules& rules, const State& state);

/// For each company of one side, those who have not fallen so far.
std::vector<int> survivors_of(const State& state, Side side);

}  // namespace limes::siege
