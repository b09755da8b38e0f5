#pragma once

#include "empire/state/state.hpp"

/// E-DIP-1.
namespace limes::empire {

/// A player with a unit or territory at this tile meets all whose units or territory adjoin it.
void meet_neighbours(const Rules& rules, State& state, PlayerId player, Point at);

void declare_war(const Rules& rules, State& state, PlayerId attacker, PlayerId enemy);

/// A rival's units in the host's land, while the two are at peace.
std::vector<UnitId> trespassers(const State& state, PlayerId host, PlayerId rival);

/// Sends each to the nearest tile that is not foreign to it, and that it could move on from.
void expel_trespassers(const Rules& rules, State& state, PlayerId host, PlayerId rival);

}  // namespace limes::empire
