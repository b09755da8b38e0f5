#pragma once

#include "siege/state/state.hpp"

namespace limes::siege {

/// The living of one side, in the reading order of their cells at one moment.
class Ranks {
 public:
  struct Place {
    Point at;
    Id<Troop> troop;
  };

  Ranks(const State& state, Side side);

  /// S-FIGHT-1: the nearest within `range` who still lives, ties in reading order.
  /// Those on works are passed over when the search is for a blow by hand.
  std::optional<Id<Troop>> nearest(const State& state, Point from, int range, bool by_hand) const;

  auto begin() const { return places_.begin(); }
  auto end() const { return places_.end(); }

 private:
  std::vector<Place> places_;
};

}  // namespace limes::siege
