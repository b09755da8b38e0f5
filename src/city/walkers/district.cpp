#include "city/walkers/district.hpp"

#include <memory>

#include "city/layout/doors.hpp"
#include "city/layout/layout.hpp"
#include "city/walkers/walking.hpp"

namespace limes::city {

District::District(const Rules& rules, const State& state, Point exit, int limit)
    : state_(state), reach_(rules.walking.reach) {
  const Caches& caches = state.caches;
  const Footing least = patrol_footing(rules);
  // By frontage, which every tile that a patrol can walk has. Most are far off, and so the numbers
  // are left unset until they are met.
  std::vector<bool> met(caches.frontages.size());
  const auto numbers = std::make_unique_for_overwrite<int[]>(met.size());
  met[caches.frontage_index[exit]] = true;
  numbers[caches.frontage_index[exit]] = 0;
  nodes_.reserve(8 * static_cast<std::size_t>(limit));
  nodes_.push_back({exit});
  for (int node = 0; node < size(); ++node) {
    const Point from = nodes_[node].at;
    const int depth = nodes_[node].depth;
    for_each_side(caches.footing, from, [&](Heading heading, Point at, int tile) {
      if (caches.footing.cells[tile] < least) return;
      const int frontage = caches.frontage_index.cells[tile];
      int& number = numbers[frontage];
      if (!met[frontage]) {
        if (depth == limit || bars_patrols(rules, state, at)) return;
        met[frontage] = true;
        number = size();
        nodes_.push_back({at, depth + 1, node, heading});
        nodes_[node].leads_on = true;
      }
      nodes_[node].next[static_cast<std::size_t>(heading)] = number;
    });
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

int District::dead_ends() const {
  return static_cast<int>(std::ranges::count(nodes_, false, &Node::leads_on));
}

Path District::shortest_way_to(int node) const {
  Path path(nodes_[node].depth);
  for (; node != 0; node = nodes_[node].parent) path[nodes_[node].depth - 1] = nodes_[node].came_by;
  return path;
}

/// They stand on the row of tiles that the step brings into reach, and not on the row behind it.
District::Slice District::find_met(int node, std::size_t way) {
  const Grid<BuildingId>& occupant = state_.caches.occupant;
  const Point step = four_steps[way];
  const Point middle = nodes_[node].at + step * (reach_ + 1);
  const int first = count_of(met_);
  if (!occupant.contains(middle)) return {first, 0};

  const bool upright = step.y == 0;
  const int place = upright ? middle.y : middle.x;
  const int length = upright ? occupant.height : occupant.width;
  const int stride = upright ? occupant.width : 1;
  const int behind = step.y * occupant.width + step.x;
  const int centre = middle.y * occupant.width + middle.x;
  const int end = centre + std::min(reach_, length - 1 - place) * stride;
  BuildingId last;
  for (int tile = centre - std::min(reach_, place) * stride; tile <= end; tile += stride) {
    if (occupant.cells[tile] == last) continue;
    last = occupant.cells[tile];
    if (last != BuildingId{} && occupant.cells[tile - behind] != last) met_.push_back(last);
  }
  return {first, count_of(met_) - first};
}

}  // namespace limes::city
