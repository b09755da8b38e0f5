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

}  // namespace limes::siege
