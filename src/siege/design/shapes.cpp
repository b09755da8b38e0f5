#include "siege/design/shapes.hpp"

namespace limes::siege {
namespace {

std::vector<Point> joined_line(Point from, Point to) {
  const Point way = to - from;
  const auto stray = [&](Point at) {
    return magnitude((at.x - from.x) * way.y - (at.y - from.y) * way.x);
  };
  std::vector<Point> line{from};
  while (line.back() != to) {
    const Point at = line.back();
    const Point across = at + Point{sign(way.x), 0};
    const Point down = at + Point{0, sign(way.y)};
    const bool goes_across = at.y == to.y || (at.x != to.x && stray(across) <= stray(down));
    line.push_back(goes_across ? across : down);
  }
  return line;
}

}  // namespace

std::vector<Point> cells_of(Shape shape, Point from, Point to) {
  if (shape == Shape::line) return joined_line(from, to);
  const Rect block = Rect::spanning(from, to);
  std::vector<Point> cells;
  for (const Point at : block) {
    if (shape == Shape::block || !block.grown_by(-1).contains(at)) cells.push_back(at);
  }
  std::ranges::stable_sort(cells, {}, [&](Point at) { return steps_between(from, at); });
  return cells;
}

std::vector<Point> brushed(const std::vector<Point>& stroke, int radius, Rect bounds) {
  std::vector<Point> bristles;
  for (const Point offset : Rect::cell({}).grown_by(radius)) {
    if (squared_distance(offset, {}) <= radius * (radius + 1)) bristles.push_back(offset);
  }
  std::ranges::stable_sort(bristles, {}, [](Point offset) { return squared_distance(offset, {}); });

  Grid<char> seen(bounds.width, bounds.height);
  std::vector<Point> cells;
  for (const Point centre : stroke) {
    for (const Point offset : bristles) {
      const Point at = centre + offset;
      if (seen.contains(at) && std::exchange(seen[at], 1) == 0) cells.push_back(at);
    }
  }
  return cells;
}

}  // namespace limes::siege
