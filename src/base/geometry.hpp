#pragma once

#include <algorithm>
#include <array>

#include "base/describe.hpp"
#include "base/maths.hpp"

namespace limes {

struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, int times) { return {a.x * times, a.y * times}; }
};
LIMES_FIELDS(Point, x, y)

/// North, east, south, west on a square grid.
inline constexpr std::array<Point, 4> four_steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// The eight neighbours on a square grid, in reading order.
inline constexpr std::array<Point, 8> eight_steps{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// Steps between two cells, where a diagonal step is like any other.
constexpr int steps_between(Point a, Point b) {
  return std::max(magnitude(a.x - b.x), magnitude(a.y - b.y));
}

/// A block of cells. A range-for visits them in reading order.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  struct Iterator {
    Point at;
    int left = 0;
    int right = 0;

    constexpr Point operator*() const { return at; }
    constexpr bool operator!=(const Iterator& end) const { return at.y != end.at.y; }
    constexpr void operator++() {
      if (++at.x == right) at = {left, at.y + 1};
    }
  };

  static constexpr Rect cell(Point at) { return {at.x, at.y, 1, 1}; }

  /// The block that has these two cells at opposite corners.
  static constexpr Rect spanning(Point a, Point b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), magnitude(a.x - b.x) + 1,
            magnitude(a.y - b.y) + 1};
  }

  /// One past the last column and row.
  constexpr int right() const { return x + width; }
  constexpr int bottom() const { return y + height; }
  constexpr Point corner() const { return {x, y}; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
  constexpr bool empty() const { return width <= 0 || height <= 0; }

  constexpr bool contains(Point at) const {
    return at.x >= x && at.x < right() && at.y >= y && at.y < bottom();
  }
  constexpr bool contains(Rect inner) const { return inner.clipped_to(*this) == inner; }

  constexpr Rect grown_by(int cells) const {
    return {x - cells, y - cells, width + 2 * cells, height + 2 * cells};
  }

  constexpr Rect clipped_to(Rect other) const {
    const int left = std::max(x, other.x);
    const int top = std::max(y, other.y);
    return {left, top, std::max(0, std::min(right(), other.right()) - left),
            std::max(0, std::min(bottom(), other.bottom()) - top)};
  }

  constexpr Iterator begin() const { return {corner(), x, right()}; }
  constexpr Iterator end() const { return {{x, empty() ? y : bottom()}, x, right()}; }

  friend constexpr bool operator==(Rect, Rect) = default;
};
LIMES_FIELDS(Rect, x, y, width, height)

/// The least block that holds both. An empty one counts for nothing.
constexpr Rect covering(Rect a, Rect b) {
  if (a.empty()) return b;
  if (b.empty()) return a;
  return Rect::spanning({std::min(a.x, b.x), std::min(a.y, b.y)},
                        {std::max(a.right(), b.right()) - 1, std::max(a.bottom(), b.bottom()) - 1});
}

/// Steps between the nearest cells of two blocks: 1 when they touch, 0 when they overlap.
constexpr int steps_between(Rect a, Rect b) {
  return std::max(
      {0, a.x - b.right() + 1, b.x - a.right() + 1, a.y - b.bottom() + 1, b.y - a.bottom() + 1});
}

}  // namespace limes
