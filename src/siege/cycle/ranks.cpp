#include "siege/cycle/ranks.hpp"

namespace limes::siege {

Ranks::Ranks(const State& state, Side side) {
  places_.reserve(state.troops.size());
  for (const Troop& troop : state.troops) {
    if (troop.side != side || !troop.alive()) continue;
    places_.push_back({troop.at, state.troops.id_of(troop)});
  }
  // No two troops share a cell, so there are no ties.
  std::sort(places_.begin(), places_.end(), [](const Place& a, const Place& b) {
    return a.at.y * longest_side + a.at.x < b.at.y * longest_side + b.at.x;
  });
}

std::optional<Id<Troop>> Ranks::nearest(const State& state, Point from, int range,
                                        bool by_hand) const {
  const auto is_above = [&](const Place& place) { return place.at.y < from.y - range; };
  std::optional<Id<Troop>> found;
  for (auto place = std::partition_point(begin(), end(), is_above);
       place != end() && place->at.y <= from.y + range; ++place) {
    const int steps = steps_between(from, place->at);
    if (steps > range) continue;
    const Troop& troop = state.troops[place->troop];
    if (!troop.alive() || (by_hand && troop.aloft)) continue;
    found = place->troop;
    range = steps - 1;
  }
  return found;
}

}  // namespace limes::siege
