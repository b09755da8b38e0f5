#include "city/layout/reach.hpp"

#include "city/layout/layout.hpp"

namespace limes::city {
namespace {

/// Whether all the passable tiles at a tile's sides are joined by way of those round it.
bool can_be_walked_round(const State& state, Point at) {
  const auto passable = [&](Point step) {
    return footing_at(state, at + step) != Footing::blocked;
  };
  int sides = 0;
  int joins = 0;
  for (std::size_t way = 0; way < four_steps.size(); ++way) {
    const Point side = four_steps[way];
    const Point next = four_steps[(way + 1) % four_steps.size()];
    if (!passable(side)) continue;
    ++sides;
    if (passable(next) && passable(side + next)) ++joins;
  }
  return sides - joins <= 1;
}

}  // namespace

void flood_from_entry(State& state) {
  Grid<std::uint8_t>& reachable = state.caches.reachable;
  std::ranges::fill(reachable.cells, 0);
  const auto is_new = [&](Point at) {
    return reachable[at] == 0 && state.caches.footing[at] != Footing::blocked;
  };
  // A row at a time, noting one tile of each stretch that it opens above and below.
  for (std::vector<Point> seeds{state.land.entry}; !seeds.empty();) {
    const Point seed = seeds.back();
    seeds.pop_back();
    if (reachable[seed] != 0) continue;
    int first = seed.x;
    int last = seed.x;
    while (first > 0 && is_new({first - 1, seed.y})) --first;
    while (last + 1 < reachable.width && is_new({last + 1, seed.y})) ++last;
    std::fill_n(&reachable[{first, seed.y}], last - first + 1, 1);
    for (const int y : {seed.y - 1, seed.y + 1}) {
      if (y < 0 || y == reachable.height) continue;
      bool in_stretch = false;
      for (int x = first; x <= last; ++x) {
        const bool opens = is_new({x, y});
        if (opens && !in_stretch) seeds.push_back({x, y});
        in_stretch = opens;
      }
    }
  }
}

bool mend_reach(State& state, Point at) {
  Grid<std::uint8_t>& reachable = state.caches.reachable;
  if (steps_between(at, state.land.entry) <= 1) return false;
  if (state.caches.footing[at] == Footing::blocked) {
    return std::exchange(reachable[at], 0) == 0 || can_be_walked_round(state, at);
  }
  bool beside_reached = false;
  bool beside_unreached = false;
  for (const Point step : four_steps) {
    if (footing_at(state, at + step) == Footing::blocked) continue;
    (reachable[at + step] != 0 ? beside_reached : beside_unreached) = true;
  }
  reachable[at] = beside_reached ? 1 : 0;
  return !(beside_reached && beside_unreached);
}

}  // namespace limes::city
