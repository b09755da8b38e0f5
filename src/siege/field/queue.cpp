#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <queue>

#include "siege/field/sheet.hpp"

namespace limes::siege {
namespace {

/// Dijkstra's search, with two savings. A cell's first total is final, since it comes from the
/// least of its neighbours. And empty ground is reached in order, so it needs no heap.
class Spreader {
 public:
  Spreader(const Sheet& sheet, const std::vector<Point>& anchors) : sheet_(sheet) {
    for (std::size_t way = 0; way < offsets_.size(); ++way) {
      offsets_[way] = cell_of(eight_steps[way]);
    }
    light_.reserve(static_cast<std::size_t>(sheet.rows) * sheet.stride);
    for (const Point anchor : anchors) light_.push_back(cell_of(anchor));
  }

  void spread() {
    while (next_light_ < light_.size() || !heavy_.empty()) {
      const int from = take_least();
      for (unsigned ways = unreached_around(from); ways != 0; ways &= ways - 1) {
        reach(from + offsets_[std::countr_zero(ways)], sheet_.totals[from]);
      }
    }
  }

 private:
  int cell_of(Point at) const { return at.y * sheet_.stride + at.x; }

  int take_least() {
    const bool any_light = next_light_ < light_.size();
    if (heavy_.empty() || (any_light && sheet_.totals[light_[next_light_]] <= heavy_.top().first)) {
      return light_[next_light_++];
    }
    const int least = heavy_.top().second;
    heavy_.pop();
    return least;
  }

  /// A bit for each neighbour, found with no branch: in a maze, none could be predicted.
  unsigned unreached_around(int from) const {
    unsigned ways = 0;
#pragma GCC unroll 8
    for (std::size_t way = 0; way < eight_steps.size(); ++way) {
      const int cell = from + offsets_[way];
      const unsigned unreached = sheet_.totals[cell] == closed;
      const unsigned open = sheet_.weights[cell] != closed;
      ways |= (unreached & open) << way;
    }
    return ways;
  }

  void reach(int cell, Weight from) {
    const Weight weight = sheet_.weights[cell];
    sheet_.totals[cell] = from + std::min(weight, greatest_total - from);
    if (weight == 1) {
      light_.push_back(cell);
    } else {
      heavy_.emplace(sheet_.totals[cell], cell);
    }
  }

  using Entry = std::pair<Weight, int>;

  Sheet sheet_;
  std::array<int, eight_steps.size()> offsets_{};

  // Cells that are reached but not yet spread from: a queue of weight 1, and a heap of the rest.
  std::vector<int> light_;
  std::size_t next_light_ = 0;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heavy_;
};

}  // namespace

void solve_by_queue(const Sheet& sheet, const std::vector<Point>& anchors) {
  Spreader(sheet, anchors).spread();
}

}  // namespace limes::siege
