#pragma once

#include "city/state/state.hpp"

/// The ways in which a building ends. The caller settles the layout afterwards.
namespace limes::city {

/// Its residents become homeless, and its goods are lost.
void demolish(const Rules& rules, State& state, BuildingId id);

/// The same, leaving rubble.
void collapse(const Rules& rules, State& state, BuildingId id);

/// Its residents die, and each of its tiles burns.
void burn(const Rules& rules, State& state, BuildingId id);

}  // namespace limes::city
