#include "siege/field/field.hpp"

#include <algorithm>
#include <functional>

namespace limes::siege {

void Field::restart(const Grid<Weight>& weights) {
  // A closed ring around the board spares the search all tests of bounds.
  stride_ = weights.width + 2;
  const auto cells = static_cast<std::size_t>(stride_) * (weights.height + 2);
  weights_.assign(cells, closed);
  for (int y = 0; y < weights.height; ++y) {
    std::copy_n(&weights[{0, y}], weights.width, &weights_[cell_of({0, y})]);
  }
  totals_.assign(cells, unreached);
  light_.clear();
  next_light_ = 0;
  heavy_.clear();
}

void Field::add_anchor(Point at) {
  totals_[cell_of(at)] = 0;
  light_.push_back(cell_of(at));
}

void Field::spread_to(Cell goal) {
  const auto row = static_cast<Cell>(stride_);
  while (totals_[goal] == unreached) {
    const std::optional<Cell> least = take_least();
    if (!least) return;
    const Cell from = *least;
    const Weight total = totals_[from];
    reach(from - row - 1, total);
    reach(from - row, total);
    reach(from - row + 1, total);
    reach(from - 1, total);
    reach(from + 1, total);
    reach(from + row - 1, total);
    reach(from + row, total);
    reach(from + row + 1, total);
  }
}

inline std::optional<Field::Cell> Field::take_least() {
  const bool any_light = next_light_ < light_.size();
  if (heavy_.empty() && !any_light) return std::nullopt;
  if (heavy_.empty() || (any_light && totals_[light_[next_light_]] <= heavy_.front().first)) {
    return light_[next_light_++];
  }
  std::pop_heap(heavy_.begin(), heavy_.end(), std::greater{});
  const Cell least = heavy_.back().second;
  heavy_.pop_back();
  return least;
}

inline void Field::reach(Cell cell, Weight from) {
  if (totals_[cell] != unreached || weights_[cell] == closed) return;
  const Weight weight = weights_[cell];
  totals_[cell] = from + std::min(weight, greatest_total - from);
  if (weight == 1) {
    light_.push_back(cell);
  } else {
    heavy_.emplace_back(totals_[cell], cell);
    std::push_heap(heavy_.begin(), heavy_.end(), std::greater{});
  }
}

}  // namespace limes::siege
