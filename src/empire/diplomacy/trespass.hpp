#pragma once

#include "empire/state/state.hpp"

/// E-DIP-1: units in land that is not open to them.
namespace limes::empire {

/// A rival's units in the host's land, at peace and without passage.
std::vector<UnitId> trespassers(const State& state, PlayerId host, PlayerId rival);

/// To the nearest other tile that is not foreign to it, and that it could move on from, if any.
bool send_away(const Rules& rules, State& state, Unit& unit);

void expel_trespassers(const Rules& rules, State& state, PlayerId host, PlayerId rival);

}  // namespace limes::empire
