#pragma once

#include "siege/state/state.hpp"

namespace limes::siege {

/// How one attack went.
struct Trial {
  Outcome outcome = Outcome::held;
  int cycles = 0;
  int attackers_lost = 0;
  int defenders_lost = 0;
  /// Up to twice `merit_of_a_win`. A win is the better for the health that it has left. A defeat is
  /// the better for how near it came to the keep, and for the harm that it did to the garrison.
  int merit = 0;
  std::vector<Id<Work>> breaches;  ///< The walls, gates and towers that fell, in order.
};
LIMES_FIELDS(Trial, outcome, cycles, attackers_lost, defenders_lost, merit, breaches)

/// Any attack that takes the keep has at least this merit, and any other has less.
inline constexpr int merit_of_a_win = 10'000;

/// Fights a battle to its end. The attacker's own planner does so with `knows_pits` off.
Trial fight_trial(const Rules& rules, Battle battle, bool knows_pits = true);

}  // namespace limes::siege
