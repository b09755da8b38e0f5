#include "city/layout/doors.hpp"

namespace limes::city {
namespace {

bool has_road(const State& state, Point at) {
  return state.lots[at].way != Way::none || state.land.tiles[at].terrain == Terrain::ramp;
}

}  // namespace

std::optional<Doors> doors_beside(const State& state, Rect footprint) {
  const auto height_then_x = [](Point at, int way) { return std::pair{way * (at.x + at.y), at.x}; };
  std::optional<Doors> doors;
  for (const Point at : footprint.grown_by(1).clipped_to(state.bounds())) {
    if (!alongside(footprint, at) || !has_road(state, at)) continue;
    if (!doors) doors = {at, at};
    if (height_then_x(at, -1) < height_then_x(doors->exit, -1)) doors->exit = at;
    if (height_then_x(at, 1) < height_then_x(doors->entry, 1)) doors->entry = at;
  }
  return doors;
}

std::optional<Point> road_for_house(const Rules& rules, const State& state, Rect footprint) {
  const auto drawbacks = [&](Point at) {
    return std::tuple{state.caches.reachable[at] == 0, steps_between(footprint, Rect::cell(at)),
                      !alongside(footprint, at)};
  };
  std::optional<Point> best;
  for (const Point at : footprint.grown_by(rules.housing.road_reach).clipped_to(state.bounds())) {
    if (has_road(state, at) && (!best || drawbacks(at) < drawbacks(*best))) best = at;
  }
  return best;
}

void find_doors(const Rules& rules, const State& state, Building& building) {
  if (!building.house) {
    building.doors = doors_beside(state, building.footprint);
    return;
  }
  const std::optional<Point> road = road_for_house(rules, state, building.footprint);
  building.doors = road ? std::optional<Doors>{{*road, *road}} : std::nullopt;
  building.cut_off = road && state.caches.reachable[*road] == 0;
}

}  // namespace limes::city
