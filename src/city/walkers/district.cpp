#include "city/walkers/district.hpp"

#include "city/layout/layout.hpp"
#include "city/walkers/walking.hpp"

namespace limes::city {

District::District(const Rules& rules, const State& state, Point exit, int limit)
    : state_(state), reach_(rules.walking.reach) {
  const Caches& caches = state.caches;
  const Footing least = patrol_footing(rules);
  const Rect bounds = state.bounds();
  // Every tile that a patrol can walk has a frontage, and they are fewer than all the tiles.
  std::vector<int> numbers(caches.frontages.size(), none);
  numbers[caches.frontage_index[exit]] = 0;
  nodes_.reserve(8 * static_cast<std::size_t>(limit));
  nodes_.push_back({exit});
  for (int node = 0; node < size(); ++node) {
    const Point from = nodes_[node].at;
    const int depth = nodes_[node].depth;
    for (std::size_t way = 0; way < four_steps.size(); ++way) {
      const Point at = from + four_steps[way];
      if (!bounds.contains(at) || caches.footing[at] < least) continue;
      if (state.lots[at].cover == Cover::roadblock) continue;
      int& number = numbers[caches.frontage_index[at]];
      if (number == none && depth < limit) {
        number = size();
        nodes_.push_back({at, depth + 1, node, headings[way]});
      }
      nodes_[node].next[way] = number;
    }
  }
  steps_.resize(nodes_.size());
  met_.reserve(2 * nodes_.size());
}

Rect District::extent() const {
  Point least = nodes_.front().at;
  Point most = least;
  for (const Node& node : nodes_) {
    least = {std::min(least.x, node.at.x), std::min(least.y, node.at.y)};
    most = {std::max(most.x, node.at.x), std::max(most.y, node.at.y)};
  }
  return Rect::spanning(least, most);
}

Path District::shortest_way_to(int node) const {
  Path path(nodes_[node].depth);
  for (; node != 0; node = nodes_[node].parent) path[nodes_[node].depth - 1] = nodes_[node].came_by;
  return path;
}

/// They stand on the row of tiles that the step brings into reach, and not on the row behind it.
District::Slice District::find_met(int node, std::size_t way) {
  const Point step = four_steps[way];
  const Point across{magnitude(step.y), magnitude(step.x)};
  const Grid<BuildingId>& occupant = state_.caches.occupant;
  const int first = count_of(met_);
  BuildingId last;
  Point at = nodes_[node].at + step * (reach_ + 1) - across * reach_;
  for (int tile = -reach_; tile <= reach_; ++tile, at = at + across) {
    if (!occupant.contains(at) || occupant[at] == last) continue;
    last = occupant[at];
    if (last != BuildingId{} && occupant[at - step] != last) met_.push_back(last);
  }
  return {first, count_of(met_) - first};
}

}  // namespace limes::city
