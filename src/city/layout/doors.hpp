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

}  // namespace limes::city
