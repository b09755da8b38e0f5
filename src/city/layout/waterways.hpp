#pragma once

#include "city/state/state.hpp"

/// Where boats and ships can go: on water that no low bridge or building stands in.
namespace limes::city {

bool is_navigable(const State& state, Point at);

/// Numbers the bodies of water afresh, after `is_navigable` has changed anywhere.
void chart_waters(State& state);

/// Tiles with the same number are joined by water. It is 0 where nothing floats.
inline int body_of_water(const State& state, Point at) {
  return state.caches.waters[at];
}

/// Where a boat lies beside a building: if possible, on water that is open to the sea.
std::optional<Point> berth_of(const State& state, Rect footprint);

bool open_to_the_sea(const State& state, Point at);

/// The nearest tile at the map's edge that is joined to this one by water.
std::optional<Point> sea_gate(const State& state, Point from);

/// The side of a block that has most water along it.
Heading waterside_of(const State& state, Rect footprint);

}  // namespace limes::city
