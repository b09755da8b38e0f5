#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "base/grid.hpp"

namespace limes::siege {

using Weight = std::uint32_t;

/// The own weight of a cell that nothing enters, and the total of one that has no way.
inline constexpr Weight closed = std::numeric_limits<Weight>::max();

/// Totals stop here, and never wrap.
inline constexpr Weight greatest_total = closed - 1;

/// Both give the same totals. The fastest is row sweeps where the processor has vectors and the
/// board is no maze, and otherwise the queue.
enum class Method : std::uint8_t { fastest, queue };

/// The totals of S-FIELD-2, for the weights as they were at one moment.
class Field {
 public:
  /// Forgets all totals and anchors, and takes a copy of the weights, or of a part of them.
  void restart(const Grid<Weight>& weights) { restart(weights, weights.bounds()); }
  void restart(const Grid<Weight>& weights, Rect part);

  /// These come between a restart and `solve`.
  void add_anchor(Point at) { anchors_.push_back(at - part_.corner()); }
  void add_weight(Point at, Weight more) { cells_[weights_at_ + cell_of(at)] += more; }
  void set_weight(Point at, Weight weight) { cells_[weights_at_ + cell_of(at)] = weight; }

  /// Gives the method that did the work.
  Method solve(Method method = Method::fastest);

  /// These take any cell of the part, or of the closed ring just outside it.
  Weight weight(Point at) const { return cells_[weights_at_ + cell_of(at)]; }
  std::optional<Weight> total(Point at) const {
    const Weight found = cells_[totals_at_ + cell_of(at)];
    return found == closed ? std::nullopt : std::optional(found);
  }

 private:
  int cell_of(Point at) const { return (at.y - part_.y) * stride_ + at.x - part_.x; }
  void clear_totals();

  Rect part_;
  int stride_ = 0;
  std::vector<Weight> cells_;  ///< The weights and then the totals, each laid out as a `Sheet`.
  int weights_at_ = 0;
  int totals_at_ = 0;
  std::vector<Point> anchors_;
};

}  // namespace limes::siege
