#include <queue>

#include "empire/land/water.hpp"
#include "empire/world/stages.hpp"
#include "empire/world/survey.hpp"

// Rivers run from corner to corner. A corner is named by the tile whose east corner it is, so the
// steps between corners are `compass::edges`.
namespace limes::empire {
namespace {

constexpr int shortest_river = 4;
constexpr int source_spacing = 3;

struct Drain {
  int height = INT32_MAX;         ///< The cost of the way down to the sea.
  std::optional<Point> downhill;  ///< None at the sea.
  int length = 0;
};

std::vector<Point> tiles_at_corner(const MapShape& shape, Point corner) {
  std::vector<Point> tiles{corner};
  for (const Point way : {compass::north_east, compass::east, compass::south_east}) {
    if (const auto tile = shape.step(corner, way)) tiles.push_back(*tile);
  }
  return tiles;
}

/// Each corner's cheapest way to the sea, over ground made rough so that rivers wind.
TileMap<Drain> find_drains(const Rules& rules, const World& world, Random& random) {
  const MapShape& shape = world.shape;
  TileMap<Drain> drains(shape);
  TileMap<int> roughness(shape);
  using Entry = std::pair<int, std::size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  for (const Point corner : shape.all_tiles()) {
    roughness[corner] = random.between(1, 12);
    for (const Point tile : tiles_at_corner(shape, corner)) {
      roughness[corner] += 2 * rules.terrains[world[tile].terrain].height;
      if (is_salt_water(rules, world[tile])) drains[corner].height = 0;
    }
    if (drains[corner].height == 0) open.emplace(0, shape.index_of(corner));
  }
  while (!open.empty()) {
    const Point corner = shape.tile_at(open.top().second);
    open.pop();
    for (const Point way : compass::edges) {
      const std::optional<Point> uphill = shape.step(corner, way);
      if (!uphill) continue;
      const int height = drains[corner].height + roughness[*uphill];
      if (height >= drains[*uphill].height) continue;
      drains[*uphill] = {height, corner, drains[corner].length + 1};
      open.emplace(height, shape.index_of(*uphill));
    }
  }
  return drains;
}

void flow_down(World& world, const TileMap<Drain>& drains, Point source) {
  for (Point corner = source; drains[corner].downhill; corner = *drains[corner].downhill) {
    const Point way = world.shape.offset(corner, *drains[corner].downhill);
    const std::optional<Point> bank = world.shape.step(corner, {1 + way.x, 0});
    const Point edge{-way.x, way.y};
    const std::optional<Point> far_bank = bank ? world.shape.step(*bank, edge) : std::nullopt;
    if (far_bank && !world[*bank].lake && !world[*far_bank].lake) add_river(world, *bank, edge);
  }
}

}  // namespace

void run_rivers(const Rules& rules, World& world, Random& random) {
  const TileMap<Drain> drains = find_drains(rules, world, random);
  std::vector<Point> sources = land_of(rules, world);
  int wanted = count_of(sources) / rules.world.land_per_river;
  random.shuffle(sources);
  std::ranges::stable_sort(sources, std::greater{},
                           [&](Point at) { return rules.terrains[world[at].terrain].height; });

  const auto is_watered = [&](Point at) { return world[at].rivers != 0; };
  for (const Point source : sources) {
    if (drains[source].length < shortest_river) continue;
    if (std::ranges::any_of(world.shape.within(source, source_spacing), is_watered)) continue;
    if (wanted-- == 0) return;
    flow_down(world, drains, source);
  }
}

void run_rivers_past(const Rules& rules, World& world, const std::vector<Point>& sites,
                     Random& random) {
  const TileMap<Drain> drains = find_drains(rules, world, random);
  for (const Point site : sites) {
    std::vector<Point> corners{site};
    for (const Point way : {compass::north_west, compass::west, compass::south_west}) {
      if (const auto corner = world.shape.step(site, way)) corners.push_back(*corner);
    }
    for (const Point corner : corners) {
      const std::optional<Point> next = drains[corner].downhill;
      const bool runs_by = next && std::ranges::count(corners, *next) > 0;
      if (runs_by && !has_fresh_water(world, site)) flow_down(world, drains, corner);
    }
  }
}

}  // namespace limes::empire
