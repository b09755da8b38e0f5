#include <queue>

#include "empire/world/stages.hpp"
#include "empire/world/survey.hpp"

namespace limes::empire {
namespace {

struct Passage {
  int cost = INT32_MAX;  ///< Of the open water crossed on the way here.
  std::optional<Point> from;
};

/// The ways from one tile of coast that cross the least open water, made uneven so that they wind.
TileMap<Passage> find_passages(const Rules& rules, const World& world, Point harbour,
                               Random& random) {
  const MapShape& shape = world.shape;
  TileMap<int> toll(shape);
  for (const Point at : shape.all_tiles()) {
    toll[at] = world[at].terrain == rules.world.coast ? 0 : random.between(2, 5);
  }

  TileMap<Passage> passages(shape);
  using Entry = std::pair<int, std::size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  passages[harbour].cost = 0;
  for (open.emplace(0, shape.index_of(harbour)); !open.empty();) {
    const Point at = shape.tile_at(open.top().second);
    open.pop();
    for (const Point next : shape.neighbours(at)) {
      const int cost = passages[at].cost + toll[next];
      if (is_land(rules, world, next) || cost >= passages[next].cost) continue;
      passages[next] = {cost, at};
      open.emplace(cost, shape.index_of(next));
    }
  }
  return passages;
}

void lay_shoals(const Rules& rules, World& world, Point harbour, Random& random) {
  const TileMap<Passage> passages = find_passages(rules, world, harbour, random);
  for (const std::vector<Point>& island : bodies_of(rules, world, true)) {
    if (count_of(island) < large_island) return;
    Point landfall = island.front();
    for (const Point at : island) {
      for (const Point next : world.shape.neighbours(at)) {
        if (passages[next].cost < passages[landfall].cost) landfall = next;
      }
    }
    for (Point at = landfall; passages[at].from; at = *passages[at].from) {
      world[at].terrain = rules.world.coast;
    }
  }
}

/// Ocean within reach of these tiles becomes a shallower water.
void shelve(const Rules& rules, World& world, const std::vector<Point>& tiles, int reach,
            TerrainId shallower) {
  const std::vector<Point> offsets = offsets_within(reach);
  for (const Point at : tiles) {
    for (const Point offset : offsets) {
      const std::optional<Point> near = world.shape.step(at, offset);
      if (near && world[*near].terrain == rules.world.ocean) world[*near].terrain = shallower;
    }
  }
}

}  // namespace

void shelve_waters(const Rules& rules, World& world, Random& random) {
  const auto is_coast = [&](Point at) { return world[at].terrain == rules.world.coast; };
  shelve(rules, world, land_of(rules, world), 1, rules.world.coast);

  const std::vector<std::vector<Point>> waters = bodies_of(rules, world, false);
  const auto harbour = std::ranges::find_if(waters.front(), is_coast);
  if (harbour != waters.front().end()) lay_shoals(rules, world, *harbour, random);

  std::vector<Point> coast = world.shape.all_tiles();
  std::erase_if(coast, std::not_fn(is_coast));
  shelve(rules, world, coast, 2, rules.world.sea);

  for (const std::vector<Point>& water : waters) {
    if (count_of(water) > rules.land.largest_lake) continue;
    for (const Point at : water) world[at] = {.terrain = rules.world.coast, .lake = true};
  }
}

}  // namespace limes::empire
