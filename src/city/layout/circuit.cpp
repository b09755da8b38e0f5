#include "city/layout/circuit.hpp"

#include <limits>
#include <queue>

#include "city/commands/siting.hpp"
#include "city/governor/plat.hpp"
#include "city/layout/distances.hpp"

namespace limes::city {
namespace {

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
  Surveyor(const Rules& rules, const State& state, Point middle, Grid<int> strays)
      : rules_(rules), state_(state), middle_(middle), strays_(std::move(strays)) {}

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

  bool in_band(Point at) const {
    return state_.bounds().grown_by(-1).contains(at) && strays_[at] <= rules_.layout.wall_leeway;
  }

  bool crosses_cut(Point from, Point to) const {
    return from.y < middle_.y && (from.x < middle_.x) != (to.x < middle_.x);
  }

  int cost_of(Point at) const {
    const Lot lot = state_.lots[at];
    const Terrain terrain = state_.land.tiles[at].terrain;
    const bool covered = lot.cover != Cover::none && lot.cover != Cover::rubble;
    int cost = 1;
    // What is walled already is kept, wherever it will serve.
    if (!is_fortified(rules_, state_, at)) {
      cost += 1 + strays_[at] + (state_.building_at(at) || covered ? cost_of_obstacle : 0);
    }
    if (!state_.buildable().contains(at)) cost += cost_of_obstacle;
    if (is_bridge(lot.way) || terrain == Terrain::ramp) cost += cost_of_obstacle;
    if (lot.way != Way::none) cost += cost_of_road;
    return cost;
  }

  const Rules& rules_;
  const State& state_;
  Point middle_;
  Grid<int> strays_;  ///< How far each tile lies from the line that would be best.
};

Grid<int> strays_from_square(const State& state, Point middle, int radius) {
  Grid<int> strays(state.bounds().width, state.bounds().height);
  for (const Point at : state.bounds()) strays[at] = magnitude(steps_between(at, middle) - radius);
  return strays;
}

/// A wall is no longer for cutting across the notches in a town's outline, and they are room to
/// grow. So all that lies between two parts of the town, in a row or a column, is taken in.
Grid<int> strays_from_outline(const State& state, std::vector<Rect> parts) {
  for (const BuildingId id : state.caches.houses) parts.push_back(state.buildings[id].footprint);
  std::vector<Rect> rows(state.lots.height);
  std::vector<Rect> columns(state.lots.width);
  for (const Rect part : parts) {
    for (const Point at : part.clipped_to(state.bounds())) {
      rows[at.y] = covering(rows[at.y], Rect::cell(at));
      columns[at.x] = covering(columns[at.x], Rect::cell(at));
    }
  }
  Grid<int> strays = distances_to(state.bounds(), [&](Point at) {
    return rows[at.y].contains(at) || columns[at.x].contains(at);
  });
  for (int& stray : strays.cells) stray = stray == 0 ? nowhere_near : stray - 1;
  return strays;
}

}  // namespace

bool free_for_defences(const State& state, Point at) {
  if (!state.bounds().contains(at) || state.building_at(at)) return false;
  const Cover cover = state.lots[at].cover;
  return can_bear_buildings(state.land.tiles[at].terrain) &&
         (cover == Cover::none || cover == Cover::rubble || cover == Cover::wall ||
          cover == Cover::roadblock);
}

Rect gate_site(const Rules& rules, const State& state, const std::vector<Point>& line, Point at) {
  const BuildingType& gate = rules.buildings[rules.type_of(Form::gate)];
  Rect best = Rect::cell(at);
  std::ptrdiff_t most = 0;
  for (const Point shift : Rect{0, 0, gate.width, gate.height}) {
    const Rect site{at.x - shift.x, at.y - shift.y, gate.width, gate.height};
    bool fits = true;
    for (const Point tile : site) fits = fits && free_for_defences(state, tile);
    const auto on_line = std::ranges::count_if(line, [&](Point p) { return site.contains(p); });
    if (!fits || on_line <= most) continue;
    best = site;
    most = on_line;
  }
  return best;
}

bool is_fortified(const Rules& rules, const State& state, Point at) {
  return already_runs(rules, state, Form::wall, at);
}

std::optional<Circuit> plan_circuit(const Rules& rules, const State& state, Rect keep) {
  std::vector<Rect> parts = Plat(rules, state).blocks();
  const bool planned = !parts.empty();
  parts.push_back(keep);
  const Surveyor surveyor(rules, state, keep.centre(),
                          planned
                              ? strays_from_outline(state, std::move(parts))
                              : strays_from_square(state, keep.centre(), rules.layout.wall_radius));
  std::optional<Loop> best;
  for (int row = keep.centre().y - 1; row >= 0; --row) {
    std::optional<Loop> loop = surveyor.loop_through(row);
    if (loop && (!best || loop->cost < best->cost)) best = std::move(loop);
  }
  if (!best) return std::nullopt;
  return best->circuit;
}

}  // namespace limes::city
