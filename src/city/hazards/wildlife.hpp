#pragma once

#include "city/state/state.hpp"

/// C-WALK-13.
namespace limes::city {

/// Puts the script's herds on the map.
void release_herds(State& state);

/// An animal's next move: a tile's stroll, a rest, or a predator's hunt.
void roam(const Rules& rules, State& state, Walker& animal);

}  // namespace limes::city
