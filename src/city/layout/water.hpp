#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// As a house's needs count it: 0 none, 1 a well, 2 a fountain.
inline constexpr int well_water = 1;
inline constexpr int fountain_water = 2;

/// Where an aqueduct joins a reservoir (C-WATER-2).
constexpr Point middle_of_side(Rect block, Point outward) {
  Point at = block.centre();
  while (block.contains(at + outward)) at = at + outward;
  return at;
}

/// The tiles that a well or fountain serves, or a reservoir lays pipes under.
Rect water_reach(const Rules& rules, const State& state, TypeId type, Rect footprint);

/// Works out wells, full reservoirs and pipes afresh (C-WATER-1, C-WATER-2).
void lay_water(const Rules& rules, State& state);

/// Adds a flowing fountain's water, or with `times` −1 takes it away.
void spread_fountain(const Rules& rules, State& state, const Building& fountain, int times);

/// C-WATER-3: starts and stops the fountains, as their workers and pipes come and go.
void run_fountains(const Rules& rules, State& state);

/// Under any of its tiles.
bool has_pipes(const State& state, Rect footprint);

int water_in(const State& state, Rect footprint);

}  // namespace limes::city
