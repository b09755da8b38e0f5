#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// The first of a player's ships on a tile that has room for one more.
std::optional<UnitId> berth_at(const Rules& rules, const State& state, PlayerId player, Point at);

std::vector<UnitId> cargo_of(const State& state, const Unit& ship);

/// Aboard a ship that is not in port.
inline bool is_afloat(const State& state, const Unit& unit) {
  return unit.carrier && state.city_at(unit.at) == nullptr;
}

/// Puts a land unit aboard a ship on its own tile, if one has room. It sleeps there.
void embark(const Rules& rules, State& state, Unit& unit);

/// Puts a ship's cargo ashore in the city where it lies.
void unload(State& state, const Unit& ship);

/// E-UNIT-2: the deepest water on which a player's ships never sink.
Depth safe_depth(const Rules& rules, const Player& player);

/// E-UNIT-2: as a player's turn ends.
void brave_the_deep(const Rules& rules, State& state, PlayerId player);

}  // namespace limes::empire
