#pragma once

#include "city/governor/round.hpp"

namespace limes::city {

/// Gives the sum of any block of a map's numbers at once.
class Sums {
 public:
  template <class ValueOf>
  Sums(Rect area, ValueOf value_of) : area_(area), sums_(area.width + 1, area.height + 1) {
    for (const Point at : Rect{0, 0, area.width, area.height}) {
      sums_[at + Point{1, 1}] = value_of(at + area.corner()) + sums_[at + Point{1, 0}] +
                                sums_[at + Point{0, 1}] - sums_[at];
    }
  }

  int over(Rect block) const {
    const Rect part = block.clipped_to(area_);
    if (part.empty()) return 0;
    const Point at = part.corner() - area_.corner();
    return sums_[at + Point{part.width, part.height}] - sums_[at + Point{part.width, 0}] -
           sums_[at + Point{0, part.height}] + sums_[at];
  }

  /// Over its outermost tiles.
  int round(Rect block) const { return over(block) - over(block.grown_by(-1)); }

 private:
  Rect area_;
  Grid<int> sums_;
};

/// How well a block of streets would lie in each place of an area, in tiles of street saved.
class Lie {
 public:
  Lie(Round& round, Rect area);

  /// The tiles of its street that the town has already.
  int shared_street(Rect block) const { return streets_.round(block); }

  /// None where it would overrun what is not the governor's to move.
  std::optional<int> merit_of(Rect block) const;

  /// Whether a building could go here, once the governor had cleared what is his.
  bool bears(Rect site) const { return lost_.over(site) == 0; }

 private:
  Sums streets_;
  Sums fixtures_;
  Sums lost_;
  Sums within_;
  Sums along_;
};

/// The steps from each tile to where food could be had.
Grid<int> distances_to_food(const Round& round);
Grid<int> distances_to_water(const State& state);

}  // namespace limes::city
