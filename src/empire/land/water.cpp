#include "empire/land/water.hpp"

namespace limes::empire {
namespace {

std::uint8_t river_bit(Point edge) {
  const auto place = std::ranges::find(compass::edges, edge) - compass::edges.begin();
  return static_cast<std::uint8_t>(1 << place);
}

bool has_river(const Tile& tile, Point edge) {
  return (tile.rivers & river_bit(edge)) != 0;
}

}  // namespace

void add_river(World& world, Point at, Point edge) {
  world[at].rivers |= river_bit(edge);
  if (const auto across = world.shape.step(at, edge)) world[*across].rivers |= river_bit(edge * -1);
}

bool crosses_river(const World& world, Point from, Point to) {
  if (world[from].rivers == 0 && world[to].rivers == 0) return false;
  const Point way = to_logical(world.shape.offset(from, to));
  if (way.x == 0 || way.y == 0) return has_river(world[from], to_screen(way));

  const auto cuts = [&](Point first, Point second) {
    return has_river(world[from], first) || has_river(world[to], second * -1);
  };
  const Point along_u = to_screen({way.x, 0});
  const Point along_v = to_screen({0, way.y});
  return cuts(along_u, along_v) && cuts(along_v, along_u);
}

bool has_fresh_water(const World& world, Point at) {
  return world[at].rivers != 0 || std::ranges::any_of(world.shape.neighbours(at),
                                                      [&](Point next) { return world[next].lake; });
}

bool is_salt_water(const Rules& rules, const Tile& tile) {
  return !rules.terrains[tile.terrain].is_land() && !tile.lake;
}

bool is_by_salt_water(const Rules& rules, const World& world, Point at) {
  return std::ranges::any_of(world.shape.neighbours(at),
                             [&](Point next) { return is_salt_water(rules, world[next]); });
}

}  // namespace limes::empire
