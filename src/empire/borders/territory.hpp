#pragma once

#include "empire/borders/claims.hpp"
#include "empire/state/state.hpp"

namespace limes::empire {

/// E-BORDER-9: call it when a city is founded, gains culture, changes hands or is destroyed.
/// After a founding, only the networks that it can change are walked again.
void recompute_borders(const Rules& rules, State& state, std::optional<PlayerId> founder = {});

/// Gives every tile to its owner, with all that follows: sight, contact, jobs, networks, citizens.
void adopt_borders(const Rules& rules, State& state, const Owners& owners,
                   std::optional<PlayerId> founder = {});

/// Gives one tile to a player, and moves the sight that goes with it.
void hand_over_tile(const Rules& rules, State& state, Point at, std::optional<PlayerId> owner);

}  // namespace limes::empire
