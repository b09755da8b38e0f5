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

  /// S-FIGHT-1: the nearest within `range` who still lives and is wanted, ties in reading order.
  template <class Predicate>
  std::optional<Id<Troop>> nearest(const State& state, Point from, int range,
                                   Predicate is_wanted) const {
    const auto is_above = [&](const Place& place) { return place.at.y < from.y - range; };
    std::optional<Id<Troop>> found;
    for (auto place = std::partition_point(places_.begin(), places_.end(), is_above);
         place != places_.end() && place->at.y <= from.y + range; ++place) {
      const int steps = steps_between(from, place->at);
      if (steps > range) continue;
      const Troop& troop = state.troops[place->troop];
      if (!troop.alive() || !is_wanted(troop)) continue;
      found = place->troop;
      range = steps - 1;
    }
    return found;
  }

  auto begin() const { return places_.begin(); }
  auto end() const { return places_.end(); }

 private:
  std::vector<Place> places_;
};

}  // namespace limes::siege
