#pragma once

#include "empire/view/view.hpp"

/// E-UNIT-2.
namespace limes::empire {

inline bool can_enter(const Rules& rules, bool wheeled, const Tile& tile) {
  const Terrain& terrain = rules.terrains[tile.terrain];
  return terrain.is_land() && (!wheeled || !terrain.stops_wheels || tile.road);
}

bool knows_bridges(const Rules& rules, const Player& player);

/// In road steps, between explored neighbours, as far as the player knows them.
int step_cost(const View& view, Point from, Point to, bool bridges);

/// Any movement left allows a step.
void pay_for_step(const Rules& rules, const State& state, Unit& unit, Point to);

/// Moves to a neighbouring tile and pays for it.
void take_step(const Rules& rules, State& state, Unit& unit, Point to);

}  // namespace limes::empire
