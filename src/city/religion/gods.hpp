#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// C-GOD-1 to 4: what a god makes of the town.
struct Regard {
  int temples = 0;
  int coverage = 0;
  int festivals = 0;
  int jealousy = 0;
  int floor = 0;

  /// Where its mood is heading.
  int target() const { return std::clamp(coverage + festivals + jealousy, floor, 100); }
};
ById<God, Regard> regards_of(const Rules& rules, const State& state);

/// C-GOD-5 to 7: the gods' day.
void run_gods(const Rules& rules, State& state);

/// C-GOD-7: a god blesses, curses or rages, if it is in the mood to.
void let_god_act(const Rules& rules, State& state, GodId id);

}  // namespace limes::city
