#include "siege/field/weights.hpp"

#include <tuple>

namespace limes::siege {
namespace {

/// The neighbour with the least `value_of(cell, total)`, by the ties of S-MOVE-2.
template <class Value>
std::optional<Point> least_neighbour(const State& state, const Field& field, Point from,
                                     Value value_of) {
  const Point anchor = state.board().anchor();
  std::optional<Point> best;
  std::tuple<std::int64_t, bool, int, int> best_rank;
  // The steps are in reading order, so the first of equals has the least y, then the least x.
  for (const Point step : eight_steps) {
    const Point at = from + step;
    const std::optional<Weight> total = field.total(at);
    if (!total) continue;
    const std::tuple rank{value_of(at, std::int64_t{*total}), state.contents[at].troop.has_value(),
                          magnitude(at.y - anchor.y), magnitude(at.x - anchor.x)};
    if (!best || rank < best_rank) {
      best = at;
      best_rank = rank;
    }
  }
  return best;
}

}  // namespace

int blows_left(const Rules& rules, int points) {
  return divide_up(points, rules.field.blow);
}

Weight work_weight(const Rules& rules, const State& state, Point at) {
  const Board& board = state.board();
  if (at == board.anchor()) return 0;
  if (!board.can_enter(at)) return closed;
  const std::optional<Id<Work>> work = state.contents[at].work;
  if (!work) return 1;
  if (kind_of(rules, state, *work).form == WorkForm::tower) return rules.field.tower_weight;
  return 1 + blows_left(rules, state.points[*work]);
}

Weight troop_weight(const Rules& rules, const State& state, Point at) {
  const Contents& cell = state.contents[at];
  if (!cell.troop || cell.work || at == state.board().anchor()) return 0;
  const Troop& troop = state.troops[*cell.troop];
  return troop.side == Side::attack ? 1 : blows_left(rules, troop.health);
}

void update_field(const Rules& rules, const State& state, Field& field) {
  field.restart(state.work_weights);
  field.add_anchor(state.board().anchor());
  for (const Troop& troop : state.troops) {
    if (troop.alive()) field.add_weight(troop.at, troop_weight(rules, state, troop.at));
  }
  field.solve();
}

std::optional<Point> pick_step(const Rules& rules, const State& state, const Field& field,
                               Point from) {
  return least_neighbour(state, field, from, [&](Point at, std::int64_t total) {
    return total - field.weight(at) + state.work_weights[at] + troop_weight(rules, state, at);
  });
}

std::optional<Point> next_on_way(const State& state, const Field& field, Point from) {
  return least_neighbour(state, field, from,
                         [](Point /*at*/, std::int64_t total) { return total; });
}

std::vector<Point> way_from(const State& state, const Field& field, Point from) {
  // Among saturated totals a way may go round in circles.
  const std::size_t longest = state.contents.cells.size();
  std::vector<Point> way;
  std::optional<Point> at;
  if (field.total(from)) at = from;
  while (at && way.size() < longest) {
    way.push_back(*at);
    if (*at == state.board().anchor()) break;
    at = next_on_way(state, field, *at);
  }
  return way;
}

}  // namespace limes::siege
