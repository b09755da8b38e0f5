#pragma once

#include "base/grid.hpp"

namespace limes::city {

/// Stands for the distance to something that is nowhere on the map.
inline constexpr int nowhere_near = 1000;

/// The steps from each tile to the nearest that is marked, where a diagonal one is like any other.
template <class IsMarked>
Grid<int> distances_to(Rect bounds, IsMarked is_marked) {
  Grid<int> steps(bounds.width, bounds.height, nowhere_near);
  const auto look_back = [&](Point at, int way) {
    for (const Point before : {Point{-1, -1}, Point{0, -1}, Point{1, -1}, Point{-1, 0}}) {
      const Point near = at + before * way;
      if (bounds.contains(near)) steps[at] = std::min(steps[at], steps[near] + 1);
    }
  };
  for (const Point at : bounds) {
    if (is_marked(at)) steps[at] = 0;
    look_back(at, 1);
  }
  const Point last{bounds.width - 1, bounds.height - 1};
  for (const Point at : bounds) look_back(last - at, -1);
  return steps;
}

}  // namespace limes::city
