#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "base/grid.hpp"

namespace limes::siege {

using Weight = std::uint32_t;

/// The own weight of a cell that nothing enters.
inline constexpr Weight closed = std::numeric_limits<Weight>::max();

/// Totals stop here, and never wrap.
inline constexpr Weight greatest_total = closed - 1;

/// The totals of S-FIELD-2, for the weights as they were at one moment.
///
/// This is Dijkstra's search, with three savings. It spreads from the anchor only as far as it is
/// asked, which is seldom past the attackers. A cell's first total is final, since it comes from
/// the least of its neighbours. And empty ground is reached in order, so it needs no heap.
class Field {
 public:
  /// Forgets all totals and anchors, and takes a copy of the weights.
  void restart(const Grid<Weight>& weights);

  /// These two come between a restart and the first total asked for.
  void add_anchor(Point at);
  void add_weight(Point at, Weight more) { weights_[cell_of(at)] += more; }

  /// These take any cell of the board, or of the closed ring just outside it.
  Weight weight(Point at) const { return weights_[cell_of(at)]; }
  std::optional<Weight> total(Point at) {
    const Cell cell = cell_of(at);
    if (weights_[cell] == closed) return std::nullopt;
    if (totals_[cell] == unreached) spread_to(cell);
    if (totals_[cell] == unreached) return std::nullopt;
    return totals_[cell];
  }

 private:
  using Cell = std::uint32_t;
  static constexpr Weight unreached = closed;

  Cell cell_of(Point at) const { return static_cast<Cell>((at.y + 1) * stride_ + at.x + 1); }
  void spread_to(Cell goal);
  std::optional<Cell> take_least();
  void reach(Cell cell, Weight from);

  int stride_ = 0;
  std::vector<Weight> weights_;
  std::vector<Weight> totals_;

  // Cells that are reached but not yet spread from: a queue of weight 1, and a heap of the rest.
  std::vector<Cell> light_;
  std::size_t next_light_ = 0;
  std::vector<std::pair<Weight, Cell>> heavy_;
};

}  // namespace limes::siege
