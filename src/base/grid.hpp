#pragma once

#include <cassert>

#include "base/geometry.hpp"
#include "base/packed.hpp"

namespace limes {

/// One `T` for each cell of a rectangle, row by row.
template <class T>
struct Grid {
  int width = 0;
  int height = 0;
  Packed<T> cells;

  Grid() = default;
  Grid(int columns, int rows, const T& fill = {})
      : width(columns), height(rows), cells(static_cast<std::size_t>(columns * rows), fill) {}

  Rect bounds() const { return {0, 0, width, height}; }
  bool contains(Point at) const { return bounds().contains(at); }

  std::size_t index_of(Point at) const {
    assert(contains(at));
    const int index = at.y * width + at.x;
    return static_cast<std::size_t>(index);
  }
  Point point_at(std::size_t index) const {
    return {static_cast<int>(index) % width, static_cast<int>(index) / width};
  }

  T& operator[](Point at) { return cells[index_of(at)]; }
  const T& operator[](Point at) const { return cells[index_of(at)]; }

  const char* after_reading() const {
    const bool whole = width >= 0 && height >= 0 &&
                       std::int64_t{width} * height == static_cast<std::int64_t>(cells.size());
    return whole ? nullptr : "does not have width × height cells";
  }

  BOOST_DESCRIBE_CLASS(Grid, (), (width, height, cells), (), ())
};

}  // namespace limes
