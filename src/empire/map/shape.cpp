#include "empire/map/shape.hpp"

namespace limes::empire {

std::vector<Point> offsets_within(int radius) {
  std::vector<Point> offsets;
  for (const Point logical : Rect::cell({}).grown_by(radius)) {
    if (distance_of(to_screen(logical)) <= radius) offsets.push_back(to_screen(logical));
  }
  std::ranges::sort(offsets, [](Point a, Point b) {
    if (distance_of(a) != distance_of(b)) return distance_of(a) < distance_of(b);
    return earlier_bearing(a, b);
  });
  return offsets;
}

std::vector<Point> MapShape::within(Point centre, int radius) const {
  // Work areas are asked for all the time, so their offsets are sorted only once.
  static const std::vector<Point> work_offsets = offsets_within(work_radius);
  const std::vector<Point> others =
      radius == work_radius ? std::vector<Point>{} : offsets_within(radius);
  const std::vector<Point>& offsets = radius == work_radius ? work_offsets : others;

  std::vector<Point> tiles;
  tiles.reserve(offsets.size());
  for (const Point way : offsets) {
    const std::optional<Point> tile = step(centre, way);
    // On a tiny map two offsets can wrap to one tile.
    if (tile && offset(centre, *tile) == way) tiles.push_back(*tile);
  }
  return tiles;
}

std::vector<Point> MapShape::all_tiles() const {
  std::vector<Point> tiles;
  tiles.reserve(tile_count());
  for (int y = 0; y < height; ++y) {
    for (int x = y % 2; x < width; x += 2) tiles.push_back({x, y});
  }
  return tiles;
}

}  // namespace limes::empire
