#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// How a siege ended. The hit points left are in the order of the Assault's lists; 0 is dead.
struct AssaultResult {
  bool taken = false;
  std::vector<int> attackers;
  std::vector<int> defenders;
};

/// A city's garrison, without the bonus of its walls, which a siege has in stone.
std::vector<Fighter> defenders_at(const Rules& rules, const State& state, Point city, Point from);

/// Leaves `state.assault` for these units, which stand together beside a walled city.
void begin_assault(const Rules& rules, State& state, const std::vector<UnitId>& army, Point target);

/// Ends `state.assault`. When the city is taken its remaining defenders are lost with it.
void settle_assault(const Rules& rules, State& state, const AssaultResult& result);

}  // namespace limes::empire
