#pragma once

#include "empire/borders/claims.hpp"
#include "empire/state/state.hpp"

namespace limes::empire {

/// E-BORDER-9: call it when a city is founded, gains culture, changes hands or is destroyed.
void recompute_borders(const Rules& rules, State& state);

/// Gives every tile to its owner, with all that follows: sight, contact, jobs, networks, citizens.
void adopt_borders(const Rules& rules, State& state, const Owners& owners);

/// Gives one tile to a player, and moves the sight that goes with it.
void hand_over_tile(const Rules& rules, State& state, Point at, std::optional<PlayerId> owner);

}  // namespace limes::empire
