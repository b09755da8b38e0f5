#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// Whether a tile lies along a side of the block. The corners do not.
constexpr bool alongside(Rect block, Point at) {
  const bool in_line =
      (at.x >= block.x && at.x < block.right()) || (at.y >= block.y && at.y < block.bottom());
  return in_line && steps_between(block, Rect::cell(at)) == 1;
}

/// C-WALK-3.
std::optional<Doors> doors_beside(const State& state, Rect footprint);

/// C-BUILD-2: the nearest road for a house, and if possible one that immigrants can reach.
std::optional<Point> road_for_house(const Rules& rules, const State& state, Rect footprint);

void find_doors(const Rules& rules, const State& state, Building& building);

/// Clockwise doors open onto the largest road network, so a road anywhere may move them.
void measure_networks(const Rules& rules, State& state);

/// Whether a patrol must turn back here, on its way out.
inline bool bars_patrols(const Rules& rules, const State& state, Point at) {
  if (state.lots[at].cover == Cover::roadblock) return true;
  const BuildingId occupant = state.caches.occupant[at];
  return occupant != BuildingId{} && !rules.walking.patrols_cross_gates &&
         rules.buildings[state.buildings[occupant].type].form == Form::gate;
}

}  // namespace limes::city
