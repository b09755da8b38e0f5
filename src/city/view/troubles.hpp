#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// The real reason that a building is idle or stranded, in words for the player.
struct Trouble {
  Message reason;

  /// False for what will mend by itself, and for a wait on stores full of the building's own goods.
  bool wants_attention = true;
};

std::optional<Trouble> trouble_of(const Rules& rules, const State& state, const Building& building);

}  // namespace limes::city
