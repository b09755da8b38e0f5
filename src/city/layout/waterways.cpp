#include "city/layout/waterways.hpp"

#include "city/layout/doors.hpp"

namespace limes::city {
namespace {

/// True when it reaches the map's edge.
bool chart_body(State& state, Point from, std::uint16_t number) {
  Grid<std::uint16_t>& waters = state.caches.waters;
  bool reaches_edge = false;
  waters[from] = number;
  for (std::vector<Point> front{from}; !front.empty();) {
    const Point at = front.back();
    front.pop_back();
    for (const Point step : four_steps) {
      const Point next = at + step;
      if (!waters.contains(next)) {
        reaches_edge = true;
      } else if (waters[next] == 0 && is_navigable(state, next)) {
        waters[next] = number;
        front.push_back(next);
      }
    }
  }
  return reaches_edge;
}

}  // namespace

bool is_navigable(const State& state, Point at) {
  return state.land.tiles[at].terrain == Terrain::water && state.lots[at].way != Way::bridge &&
         state.caches.occupant[at] == BuildingId{};
}

void chart_waters(State& state) {
  Caches& caches = state.caches;
  std::ranges::fill(caches.waters.cells, 0);
  caches.seas.assign(1, false);
  for (const Point at : state.bounds()) {
    if (!is_navigable(state, at) || caches.waters[at] != 0) continue;
    const auto number = static_cast<std::uint16_t>(caches.seas.size());
    caches.seas.push_back(chart_body(state, at, number));
  }
}

std::optional<Point> berth_of(const State& state, Rect footprint) {
  const auto drawbacks = [&](Point at) {
    const Point offset = at - footprint.centre();
    return std::pair{!open_to_the_sea(state, at), magnitude(offset.x) + magnitude(offset.y)};
  };
  std::optional<Point> best;
  for (const Point at : footprint.grown_by(1).clipped_to(state.bounds())) {
    if (body_of_water(state, at) == 0 || !alongside(footprint, at)) continue;
    if (!best || drawbacks(at) < drawbacks(*best)) best = at;
  }
  return best;
}

bool open_to_the_sea(const State& state, Point at) {
  return state.caches.seas[body_of_water(state, at)];
}

std::optional<Point> sea_gate(const State& state, Point from) {
  if (!open_to_the_sea(state, from)) return std::nullopt;
  const Rect map = state.bounds();
  std::optional<Point> nearest;
  for (const Rect edge : {Rect{0, 0, map.width, 1}, Rect{map.width - 1, 0, 1, map.height},
                          Rect{0, map.height - 1, map.width, 1}, Rect{0, 0, 1, map.height}}) {
    for (const Point at : edge) {
      if (body_of_water(state, at) != body_of_water(state, from)) continue;
      if (!nearest || steps_between(at, from) < steps_between(*nearest, from)) nearest = at;
    }
  }
  return nearest;
}

Heading waterside_of(const State& state, Rect footprint) {
  const auto water_along = [&](Heading side) {
    int tiles = 0;
    for (const Point inside : footprint) {
      const Point at = inside + step_of(side);
      if (state.bounds().contains(at) && state.land.tiles[at].terrain == Terrain::water) ++tiles;
    }
    return tiles;
  };
  return *std::ranges::max_element(headings, {}, water_along);
}

}  // namespace limes::city
