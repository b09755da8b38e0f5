#include "city/layout/doors.hpp"

#include "city/layout/layout.hpp"

namespace limes::city {
namespace {

bool has_road(const State& state, Point at) {
  return state.lots[at].way != Way::none || state.land.tiles[at].terrain == Terrain::ramp;
}

/// The tiles along a block's sides, clockwise from the west end of its north side.
std::vector<Point> clockwise_round(Rect block) {
  std::vector<Point> tiles;
  for (int x = block.x; x < block.right(); ++x) tiles.push_back({x, block.y - 1});
  for (int y = block.y; y < block.bottom(); ++y) tiles.push_back({block.right(), y});
  for (int x = block.right() - 1; x >= block.x; --x) tiles.push_back({x, block.bottom()});
  for (int y = block.bottom() - 1; y >= block.y; --y) tiles.push_back({block.x - 1, y});
  return tiles;
}

/// Patrols go home to the first road in reading order, even one that touches only a corner. It may
/// be far from the exit by road, and players lay out their streets to make it so.
std::optional<Doors> clockwise_doors(const State& state, Rect footprint) {
  const Grid<std::uint16_t>& sizes = state.caches.network_sizes;
  std::optional<Point> exit;
  for (const Point at : clockwise_round(footprint)) {
    if (!sizes.contains(at) || !has_road(state, at) || state.building_at(at)) continue;
    if (!exit || sizes[at] > sizes[*exit]) exit = at;
  }
  if (!exit) return std::nullopt;
  for (const Point at : footprint.grown_by(1).clipped_to(state.bounds())) {
    if (has_road(state, at) && !footprint.contains(at)) return Doors{*exit, *exit, at};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Doors> doors_beside(const State& state, Rect footprint) {
  const auto height_then_x = [](Point at, int way) { return std::pair{way * (at.x + at.y), at.x}; };
  std::optional<Doors> doors;
  for (const Point at : footprint.grown_by(1).clipped_to(state.bounds())) {
    if (!alongside(footprint, at) || !has_road(state, at)) continue;
    if (!doors) doors = {at, at, at};
    if (height_then_x(at, -1) < height_then_x(doors->exit, -1)) doors->exit = at;
    if (height_then_x(at, 1) < height_then_x(doors->entry, 1)) doors->entry = at;
  }
  if (doors) doors->patrol_entry = doors->entry;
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
    building.doors = rules.walking.clockwise_doors ? clockwise_doors(state, building.footprint)
                                                   : doors_beside(state, building.footprint);
    return;
  }
  const std::optional<Point> road = road_for_house(rules, state, building.footprint);
  building.doors = road ? std::optional<Doors>{{*road, *road, *road}} : std::nullopt;
  building.cut_off = road && state.caches.reachable[*road] == 0;
}

void measure_networks(const Rules& rules, State& state) {
  Grid<std::uint16_t>& sizes = state.caches.network_sizes;
  sizes = {state.bounds().width, state.bounds().height};
  std::vector<Point> network;
  const auto join = [&](Point at) {
    if (footing_at(state, at) != Footing::road || sizes[at] != 0) return;
    sizes[at] = 1;
    network.push_back(at);
  };
  for (const Point start : state.bounds()) {
    network.clear();
    join(start);
    std::size_t next = 0;
    while (next < network.size()) {
      const Point at = network[next++];
      for (const Point step : four_steps) join(at + step);
    }
    const auto size = static_cast<std::uint16_t>(std::min(count_of(network), 0xFFFF));
    for (const Point at : network) sizes[at] = size;
  }

  for (Building& building : state.buildings) {
    if (building.house) continue;
    const std::optional<Doors> before = building.doors;
    find_doors(rules, state, building);
    if (before && building.doors && before->exit != building.doors->exit) {
      building.route_lists.clear();
    }
  }
}

}  // namespace limes::city
