#include "city/governor/ways.hpp"

#include <queue>

#include "city/commands/siting.hpp"
#include "city/layout/doors.hpp"
#include "city/layout/layout.hpp"
#include "city/layout/paths.hpp"

namespace limes::city {
namespace {

// What a lane would rather avoid, in steps along a road that is there already.
constexpr int cost_of_bend = 3;
constexpr int cost_of_paving_a_tile = 3;
constexpr int cost_of_paving_soil = 2;
constexpr int cost_of_new_gate = 40;

int cost_of_lane(Round& round, Point at) {
  const State& state = round.state;
  const Zone zone = round.plat().zone(at);
  if (zone != Zone::none && zone != Zone::street) return Lines::barred;
  if (state.lots[at].way != Way::none) return 1;
  if (state.lots[at].cover == Cover::wall) {
    return round.purse != Purse::empire && round.may_clear(at) ? cost_of_new_gate : Lines::barred;
  }
  if (objection_to(round.rules, state, Form::road, at)) return Lines::barred;
  return cost_of_paving_a_tile + (state.land.tiles[at].meadow ? cost_of_paving_soil : 0);
}

}  // namespace

std::vector<Milepost> roads_from(const Rules& rules, State& state, const std::vector<Point>& starts,
                                 int most_steps) {
  Scratch& scratch = state.caches.scratch;
  const std::uint32_t stamp = begin_search(scratch, state.bounds());
  std::vector<Milepost> found;
  const auto visit = [&](Point at, int tile, int steps) {
    if (state.caches.footing.cells[tile] != Footing::road ||
        std::exchange(scratch.seen[tile], stamp) == stamp) {
      return;
    }
    if (!bars_patrols(rules, state, at)) found.push_back({at, steps});
  };
  for (const Point start : starts) {
    if (state.bounds().contains(start)) {
      visit(start, static_cast<int>(state.lots.index_of(start)), 0);
    }
  }
  for (std::size_t next = 0; next < found.size() && found[next].steps < most_steps; ++next) {
    const Milepost here = found[next];
    for_each_side(state.lots, here.at,
                  [&](Heading /*way*/, Point at, int tile) { visit(at, tile, here.steps + 1); });
  }
  return found;
}

std::vector<Point> home_streets(Round& round) {
  const State& state = round.state;
  std::vector<Point> streets;
  for (const BuildingId id : state.caches.houses) {
    const Building& home = state.buildings[id];
    if (home.doors && !home.cut_off) streets.push_back(home.doors->exit);
  }
  if (!streets.empty()) return streets;
  for (const Rect block : round.plat().blocks()) {
    for (const Point at : block.clipped_to(state.bounds())) streets.push_back(at);
  }
  streets.push_back(state.keep ? doorstep_of(*state.keep) : state.land.entry);
  return streets;
}

Grid<std::uint8_t> roads_near(Round& round, const std::vector<Point>& starts, int most_steps) {
  State& state = round.state;
  Grid<std::uint8_t> near(state.bounds().width, state.bounds().height);
  for (const Milepost road : roads_from(round.rules, state, starts, most_steps)) {
    near[road.at] = state.lots[road.at].way == Way::none ? 0 : 1;
  }
  return near;
}

void Lines::start_at(Point at, int cost, int steps) {
  if (reaches(at) && cost_to(at) <= cost) return;
  ends_[at] = {cost, steps};
  starts_.push_back(at);
}

void Lines::spread(int most_steps, const std::function<int(Point)>& cost_of) {
  using Entry = std::pair<int, std::size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> front;
  for (const Point start : starts_) front.emplace(cost_to(start), ends_.index_of(start));
  while (!front.empty()) {
    const auto [cost, index] = front.top();
    front.pop();
    const Point at = ends_.point_at(index);
    const End here = ends_[at];
    if (cost != here.cost) continue;
    extent_ = covering(extent_, Rect::cell(at));
    if (here.steps >= most_steps) continue;
    for (const Heading heading : headings) {
      const Point next = at + step_of(heading);
      if (!ends_.contains(next) || (reaches(next) && cost_to(next) <= cost + 1)) continue;
      const int toll = cost_of(next);
      const int total =
          cost + toll + (here.came_by.value_or(heading) == heading ? 0 : cost_of_bend);
      if (toll == barred || (reaches(next) && cost_to(next) <= total)) continue;
      ends_[next] = {total, here.steps + 1, heading};
      front.emplace(total, ends_.index_of(next));
    }
  }
}

std::vector<Point> Lines::line_to(Point at) const {
  std::vector<Point> line{at};
  while (const std::optional<Heading> heading = ends_[line.back()].came_by) {
    line.push_back(line.back() - step_of(*heading));
  }
  std::ranges::reverse(line);
  return line;
}

Lines possible_lanes(Round& round) {
  round.settle();
  const int commute = round.rules.governing.longest_commute;
  Lines lanes(round.state.bounds());
  for (const Milepost road : roads_from(round.rules, round.state, home_streets(round), commute)) {
    if (round.state.lots[road.at].way != Way::none) lanes.start_at(road.at, road.steps, road.steps);
  }
  lanes.spread(commute, [&](Point at) { return cost_of_lane(round, at); });
  return lanes;
}

std::optional<Point> lane_end_beside(const Lines& lanes, Rect block) {
  std::optional<Point> best;
  for (const Point at : block.grown_by(1)) {
    if (!lanes.reaches(at) || !alongside(block, at)) continue;
    if (!best || lanes.cost_to(at) < lanes.cost_to(*best)) best = at;
  }
  return best;
}

int cost_of_paving(const Round& round, const std::vector<Point>& line) {
  const Rules& rules = round.rules;
  const auto is_bare = [&](Point at) { return round.state.lots[at].way == Way::none; };
  const int price = rules.buildings[rules.type_of(Form::road)].cost + rules.layout.clearing_cost;
  return price * static_cast<int>(std::ranges::count_if(line, is_bare));
}

bool pave(Round& round, const std::vector<Point>& line) {
  const TypeId road = round.rules.type_of(Form::road);
  for (const Point at : line) {
    const Lot lot = round.state.lots[at];
    if (lot.way != Way::none) continue;
    if (lot.cover == Cover::wall) round.clear(Rect::cell(at));
    if (!round.build(road, Rect::cell(at))) return false;
  }
  return true;
}

}  // namespace limes::city
