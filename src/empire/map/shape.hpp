#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/geometry.hpp"

/// Places are screen coordinates: x runs east, y south, and tiles exist where x + y is even.
namespace limes::empire {

/// E-MAP-2: the steps to a tile's neighbours. Diagonal names share an edge, the others a corner.
namespace compass {
inline constexpr Point north{0, -2};
inline constexpr Point north_west{-1, -1};
inline constexpr Point west{-2, 0};
inline constexpr Point south_west{-1, 1};
inline constexpr Point south{0, 2};
inline constexpr Point south_east{1, 1};
inline constexpr Point east{2, 0};
inline constexpr Point north_east{1, -1};

/// In order of bearing.
inline constexpr std::array all{north, north_west, west, south_west,
                                south, south_east, east, north_east};

/// Clockwise, in the order of a tile's river bits.
inline constexpr std::array edges{north_east, south_east, south_west, north_west};
}  // namespace compass

/// E-MAP-1: (u, v) as a Point, on the square grid that the screen shows turned by 45°.
constexpr Point to_logical(Point screen) {
  return {(screen.x + screen.y) / 2, (screen.y - screen.x) / 2};
}

constexpr Point to_screen(Point logical) {
  return {logical.x - logical.y, logical.x + logical.y};
}

/// Moves needed to cover an offset.
constexpr int steps_of(Point offset) {
  return (magnitude(offset.x) + magnitude(offset.y)) / 2;
}

/// E-MAP-4: the distance D of an offset.
constexpr int distance_of(Point offset) {
  const Point logical = to_logical(offset);
  const int du = magnitude(logical.x);
  const int dv = magnitude(logical.y);
  return std::max(du, dv) + std::min(du, dv) / 2;
}

/// E-BORDER-6: whether `a` is met before `b`, sweeping counter-clockwise from due north.
constexpr bool earlier_bearing(Point a, Point b) {
  const auto western = [](Point offset) { return offset.x < 0 || (offset.x == 0 && offset.y < 0); };
  if (western(a) != western(b)) return western(a);
  return a.x * b.y - a.y * b.x < 0;
}

/// E-CITY-3: citizens work tiles up to this distance from their city.
inline constexpr int work_radius = 2;

/// Every offset with D ≤ `radius`, by distance and then by bearing. The first is (0, 0).
std::vector<Point> offsets_within(int radius);

/// Up to eight tiles, without allocating.
class Neighbours {
 public:
  void add(Point at) { tiles_[count_++] = at; }
  const Point* begin() const { return tiles_.data(); }
  const Point* end() const { return tiles_.data() + count_; }

 private:
  std::array<Point, compass::all.size()> tiles_;
  std::size_t count_ = 0;
};

struct MapShape {
  static constexpr int shortest_side = 16;  ///< For a game. A border trace may be smaller.
  static constexpr int longest_side = 362;

  int width = 0;
  int height = 0;
  bool wrap_x = true;
  bool wrap_y = false;

  std::size_t tile_count() const { return static_cast<std::size_t>(width / 2) * height; }

  bool contains(Point at) const {
    return at.x >= 0 && at.x < width && at.y >= 0 && at.y < height && (at.x + at.y) % 2 == 0;
  }

  /// Tiles are stored row by row, width / 2 to a row.
  std::size_t index_of(Point at) const {
    const int index = at.y * (width / 2) + at.x / 2;
    return static_cast<std::size_t>(index);
  }
  Point tile_at(std::size_t index) const {
    const int y = static_cast<int>(index) / (width / 2);
    return {2 * (static_cast<int>(index) % (width / 2)) + y % 2, y};
  }

  /// E-MAP-3: none past an edge that does not wrap.
  std::optional<Point> step(Point from, Point offset) const {
    Point to = from + offset;
    if (to.x < 0 || to.x >= width) {
      if (!wrap_x) return std::nullopt;
      to.x = wrapped(to.x, width);
    }
    if (to.y < 0 || to.y >= height) {
      if (!wrap_y) return std::nullopt;
      to.y = wrapped(to.y, height);
    }
    return to;
  }

  /// E-MAP-3: the short way from one tile to another.
  Point offset(Point from, Point to) const {
    const Point plain = to - from;
    return {wrap_x ? shortened(plain.x, width) : plain.x,
            wrap_y ? shortened(plain.y, height) : plain.y};
  }

  int distance(Point from, Point to) const { return distance_of(offset(from, to)); }
  int steps(Point from, Point to) const { return steps_of(offset(from, to)); }

  Neighbours neighbours(Point at) const {
    Neighbours found;
    for (const Point way : compass::all) {
      if (const auto next = step(at, way)) found.add(*next);
    }
    return found;
  }

  /// Each tile with D ≤ `radius` once, by distance and then by bearing from the centre.
  std::vector<Point> within(Point centre, int radius) const;

  std::vector<Point> all_tiles() const;

 private:
  static int shortened(int difference, int side) {
    if (difference >= side / 2) return difference - side;
    return difference < -side / 2 ? difference + side : difference;
  }
};
LIMES_FIELDS(MapShape, width, height, wrap_x, wrap_y)

/// A working value for each tile. It is never saved.
template <class T>
class TileMap {
 public:
  TileMap() = default;
  explicit TileMap(const MapShape& shape, const T& fill = {})
      : shape_(shape), values_(shape.tile_count(), {fill}) {}

  T& operator[](Point at) { return values_[shape_.index_of(at)].value; }
  const T& operator[](Point at) const { return values_[shape_.index_of(at)].value; }

  bool operator==(const TileMap& other) const { return values_ == other.values_; }

 private:
  /// Keeps a map of flags from being a `std::vector<bool>`.
  struct Slot {
    T value;

    bool operator==(const Slot&) const = default;
  };

  MapShape shape_;
  std::vector<Slot> values_;
};

}  // namespace limes::empire
