#pragma once

#include <span>

#include "city/state/state.hpp"

namespace limes::city {

/// The tiles within a patrol's limit, numbered outward from its exit, which is 0.
class District {
 public:
  static constexpr int none = -1;

  struct Node {
    Point at;
    int depth = 0;
    int parent = none;  ///< On a shortest way from the exit.
    Heading came_by = Heading::north;
    bool leads_on = false;  ///< It is the parent of another.
    std::array<int, 4> next{none, none, none, none};
  };

  District(const Rules& rules, const State& state, Point exit, int limit);

  const Node& operator[](int node) const { return nodes_[node]; }
  int size() const { return count_of(nodes_); }
  Rect extent() const;

  /// The tiles where a shortest way ends. There are at least as many paths.
  int dead_ends() const;

  Path shortest_way_to(int node) const;

  /// The buildings that a step brings within reach: few, beside all that are in reach of a tile.
  /// It is valid until the next call.
  std::span<const BuildingId> met_by_step(int node, std::size_t way) {
    Slice& slice = steps_[node][way];
    if (slice.first == none) slice = find_met(node, way);
    return {met_.data() + slice.first, static_cast<std::size_t>(slice.count)};
  }

 private:
  struct Slice {
    int first = none;
    int count = 0;
  };

  Slice find_met(int node, std::size_t way);

  const State& state_;
  int reach_;
  std::vector<Node> nodes_;
  std::vector<std::array<Slice, 4>> steps_;
  std::vector<BuildingId> met_;
};

}  // namespace limes::city
