#pragma once

#include "siege/design/edits.hpp"

namespace limes::siege {

/// S-MOVE-5: the cells of a drag, in order from its start. They always join side to side.
std::vector<Point> cells_of(Shape shape, Point from, Point to);

/// The cells of `bounds` under a round brush drawn along a stroke, each once, the middle first.
std::vector<Point> brushed(const std::vector<Point>& stroke, int radius, Rect bounds);

}  // namespace limes::siege
