#pragma once

#include <bit>

#include "siege/state/state.hpp"

namespace limes::siege {

/// The living of one side, in the reading order of their cells at one moment.
class Ranks {
 public:
  Ranks(const State& state, Side side);

  /// S-FIGHT-1: the nearest within `range` who still lives and is wanted, ties in reading order.
  /// None of these ranks may have moved since that moment.
  template <class Predicate>
  std::optional<Id<Troop>> nearest(const State& state, Point from, int range,
                                   Predicate is_wanted) const {
    std::optional<Id<Troop>> found;
    if (steps_between(Rect::cell(from), extent_) > range) return found;
    for (int y = std::max(extent_.y, from.y - range); y < extent_.bottom() && y <= from.y + range;
         ++y) {
      for (int x = next_in_row(y, from.x - range); x <= from.x + range; x = next_in_row(y, x + 1)) {
        const Id<Troop> id = *state.contents[{x, y}].troop;
        if (!state.troops[id].alive() || !is_wanted(state.troops[id])) continue;
        found = id;
        range = steps_between(from, {x, y}) - 1;
        if (magnitude(y - from.y) > range) break;
      }
    }
    return found;
  }

  auto begin() const { return order_.begin(); }
  auto end() const { return order_.end(); }

 private:
  static constexpr int word_bits = 64;
  static constexpr int nobody = std::numeric_limits<int>::max();

  /// The first column from `x` on that holds one of them, or `nobody`.
  int next_in_row(int y, int x) const {
    for (x = std::max(x, extent_.x); x < extent_.right(); x = (x | (word_bits - 1)) + 1) {
      const auto column = static_cast<unsigned>(x);
      const std::uint64_t rest = held_[y * row_words_ + column / word_bits] >> column % word_bits;
      if (rest != 0) return x + std::countr_zero(rest);
    }
    return nobody;
  }

  int row_words_;
  std::vector<std::uint64_t> held_;  ///< A bit for each cell of the board.
  Rect extent_;
  std::vector<Id<Troop>> order_;
};

}  // namespace limes::siege
