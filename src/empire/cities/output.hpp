#pragma once

#include "empire/cities/figures.hpp"
#include "empire/state/state.hpp"

namespace limes::empire {

/// What a citizen of this city gets from a tile.
Yield yield_for(const Rules& rules, const State& state, const City& city, Point at);

/// One turn of a city as its citizens stand, at its owner's rates or at others.
Output output_of(const Rules& rules, const State& state, const City& city);
Output output_of(const Rules& rules, const State& state, const City& city, Rates rates);

/// The part of its boon that counts toward what it is building.
int shields_from_streets(const Rules& rules, const City& city);

}  // namespace limes::empire
