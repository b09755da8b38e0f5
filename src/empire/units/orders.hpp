#pragma once

#include "empire/state/state.hpp"

/// Standing orders: going somewhere, perhaps to work there, and exploring. They never attack.
namespace limes::empire {

/// Carries on with a unit's order as far as its movement allows.
void follow_order(const Rules& rules, State& state, Unit& unit);

/// As a player's turn begins.
void follow_orders(const Rules& rules, State& state, PlayerId player);

}  // namespace limes::empire
