#include "city/layout/circuit.hpp"

#include <limits>
#include <queue>

namespace limes::city {
namespace {

/// How far the line may stray from its square, either way.
constexpr int leeway = 7;

// What the planner would rather avoid, in tiles of detour.
constexpr int cost_of_road = 30;
constexpr int cost_of_obstacle = 200;

struct Loop {
  int cost = 0;
  Circuit circuit;
};

/// Searches the band round the keep, cut open along the line that runs north from its middle.
class Surveyor {
 public:
  Surveyor(const State& state, Point middle, int radius)
      : state_(state), middle_(middle), radius_(radius) {}

  /// The best loop that crosses the cut in this row.
  std::optional<Loop> loop_through(int row) const {
    const Point start{middle_.x, row};
    const Point end{middle_.x - 1, row};
    if (!in_band(start) || !in_band(end)) return std::nullopt;

    const Rect bounds = state_.bounds();
    Grid<int> cost(bounds.width, bounds.height, unreached);
    Grid<Heading> came_by(bounds.width, bounds.height);
    using Entry = std::pair<int, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> front;
    cost[start] = cost_of(start);
    front.emplace(cost[start], cost.index_of(start));
    while (!front.empty()) {
      const Point at = cost.point_at(front.top().second);
      front.pop();
      for (const Heading heading : headings) {
        const Point next = at + step_of(heading);
        if (!in_band(next) || crosses_cut(at, next) || cost[next] != unreached) continue;
        cost[next] = cost[at] + cost_of(next);
        came_by[next] = heading;
        front.emplace(cost[next], cost.index_of(next));
      }
    }
    if (cost[end] == unreached) return std::nullopt;

    Loop loop{cost[end], {start, {}}};
    for (Point at = end; at != start; at = at - step_of(came_by[at])) {
      loop.circuit.path.push_back(came_by[at]);
    }
    std::ranges::reverse(loop.circuit.path);
    return loop;
  }

 private:
  static constexpr int unreached = std::numeric_limits<int>::max();

  int stray(Point at) const { return magnitude(steps_between(at, middle_) - radius_); }

  bool in_band(Point at) const {
    return state_.bounds().grown_by(-1).contains(at) && stray(at) <= leeway;
  }

  bool crosses_cut(Point from, Point to) const {
    return from.y < middle_.y && (from.x < middle_.x) != (to.x < middle_.x);
  }

  int cost_of(Point at) const {
    const Lot lot = state_.lots[at];
    const Terrain terrain = state_.land.tiles[at].terrain;
    const bool covered = lot.cover != Cover::none && lot.cover != Cover::rubble;
    int cost = 1 + stray(at);
    if (state_.building_at(at) || covered) cost += cost_of_obstacle;
    if (is_bridge(lot.way) || terrain == Terrain::ramp) cost += cost_of_obstacle;
    if (lot.way != Way::none) cost += cost_of_road;
    return cost;
  }

  const State& state_;
  Point middle_;
  int radius_;
};

}  // namespace

std::optional<Circuit> plan_circuit(const Rules& rules, const State& state, Rect keep) {
  const int radius = rules.layout.wall_radius;
  const Surveyor surveyor(state, keep.centre(), radius);
  std::optional<Loop> best;
  for (int distance = radius - leeway; distance <= radius + leeway; ++distance) {
    std::optional<Loop> loop = surveyor.loop_through(keep.centre().y - distance);
    if (loop && (!best || loop->cost < best->cost)) best = std::move(loop);
  }
  if (!best) return std::nullopt;
  return best->circuit;
}

}  // namespace limes::city
