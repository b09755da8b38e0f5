#pragma once

#include "empire/view/view.hpp"

/// E-UNIT-2.
namespace limes::empire {

/// For land units.
inline bool can_enter(const Terrain& terrain, bool wheeled, bool road) {
  return terrain.is_land() && (!wheeled || !terrain.stops_wheels || road);
}

inline bool can_enter(const Rules& rules, bool wheeled, const Tile& tile) {
  return can_enter(rules.terrains[tile.terrain], wheeled, tile.road);
}

/// Whether a unit could be on a tile by itself: the ground suits it, and no other player is there.
bool can_stand(const Rules& rules, const State& state, const Unit& unit, Point at);

/// In road steps, between explored neighbours, as far as the player knows them.
int step_cost(const View& view, Point from, Point to, bool bridges);

/// Any movement left allows a step.
void pay_for_step(const Rules& rules, const State& state, Unit& unit, Point to);

/// Moves to a neighbouring tile, pays for it and meets what is there. It may add units.
void take_step(const Rules& rules, State& state, UnitId id, Point to);

}  // namespace limes::empire
