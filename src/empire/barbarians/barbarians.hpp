#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// E-TURN-1: they play last, as the round begins to close.
void play_barbarians(const Rules& rules, State& state);

/// E-BARB-1: new camps, their recruits, and uprisings.
void spawn_barbarians(const Rules& rules, State& state);

/// Puts barbarians of the present age on a tile that no other player holds.
void raise_barbarians(const Rules& rules, State& state, Point at, int count);

/// E-BARB-2: a raider reaches an undefended city.
void loot_city(const Rules& rules, State& state, UnitId raider, const City& city);

/// E-BARB-2 and E-BARB-3: takes any camp or hut on a tile that a player has just entered.
void search_tile(const Rules& rules, State& state, PlayerId finder, Point at);

}  // namespace limes::empire
