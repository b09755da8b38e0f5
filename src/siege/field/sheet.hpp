#pragma once

#include "siege/field/field.hpp"

/// The two ways to work a field out.
namespace limes::siege {

/// The cells in one vector.
inline constexpr int lanes = 8;

/// A field's cells, row by row. Each row is padded with closed cells to whole vectors, and there
/// is a closed row above and below, so that neither way has to test any bounds.
struct Sheet {
  const Weight* weights = nullptr;
  Weight* totals = nullptr;  ///< 0 at the anchors, and `closed` elsewhere.
  int stride = 0;
  int rows = 0;
};

/// Whether this processor can run the sweeps.
bool has_vectors();

/// False when it gave up, and left the totals unfinished.
bool solve_by_sweeps(const Sheet& sheet, const std::vector<Point>& anchors);

void solve_by_queue(const Sheet& sheet, const std::vector<Point>& anchors);

}  // namespace limes::siege
