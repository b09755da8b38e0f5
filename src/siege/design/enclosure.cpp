#include "siege/design/enclosure.hpp"

#include "siege/field/weights.hpp"

namespace limes::siege {
namespace {

/// A slanting line would find every inner corner narrow, so it counts for this much more.
constexpr int slant_penalty = 3;

bool is_defended(const Rules& rules, const State& state, Point at) {
  const std::optional<Id<Work>> work = state.contents[at].work;
  if (!work) return false;
  const WorkKind& kind = kind_of(rules, state, *work);
  return kind.is_rampart() || kind.form == WorkForm::moat;
}

/// The steps along a line through a cell from one barrier to the other, of which one is built.
std::optional<int> width_at(const Rules& rules, const State& state, Point at, Point step) {
  const Board& board = state.board();
  int width = 0;
  bool built = false;
  for (const Point way : {step, step * -1}) {
    Point end = at;
    while (board.can_enter(end) && !is_defended(rules, state, end)) end = end + way;
    if (!board.ground.contains(end) || board.keep.contains(end)) return std::nullopt;
    built = built || is_defended(rules, state, end);
    width += steps_between(at, end);
  }
  return built ? std::optional(width) : std::nullopt;
}

/// Of equals, the outermost.
std::optional<Point> narrowest_of(const Rules& rules, const State& state,
                                  const std::vector<Point>& way) {
  std::optional<Point> gap;
  int least = std::numeric_limits<int>::max();
  const auto weigh = [&](Point at, std::optional<int> width) {
    if (!width || *width >= least) return;
    gap = at;
    least = *width;
  };
  for (std::size_t index = 0; index + 1 < way.size(); ++index) {
    const Point at = way[index];
    const Point next = way[index + 1];
    // Between two works that touch only at a corner.
    if (is_defended(rules, state, {at.x, next.y}) && is_defended(rules, state, {next.x, at.y})) {
      weigh(at, 1);
    }
    for (const Point step : {Point{1, 0}, Point{0, 1}, Point{1, 1}, Point{1, -1}}) {
      const std::optional<int> width = width_at(rules, state, at, step);
      if (width) weigh(at, step.x != 0 && step.y != 0 ? slant_penalty * *width : *width);
    }
  }
  return gap;
}

}  // namespace

Enclosure enclosure_of(const Rules& rules, const State& state) {
  const Board& board = state.board();
  Grid<Weight> weights(board.ground.width, board.ground.height, 1);
  for (const Point at : weights.bounds()) {
    if (!board.can_enter(at) || is_defended(rules, state, at)) weights[at] = closed;
  }
  Field field;
  field.restart(weights);
  field.add_anchor(board.anchor());
  field.solve();

  const Rect zone = zone_of(rules, board);
  std::optional<Point> start;
  const auto rank = [&](Point at) {
    return std::pair(*field.total(at), squared_distance(at, board.anchor()));
  };
  for (const Point at : weights.bounds()) {
    if (zone.contains(at) || !field.total(at)) continue;
    if (!start || rank(at) < rank(*start)) start = at;
  }
  if (!start) return {.enclosed = true};

  Enclosure open{.leak = way_from(state, field, *start)};
  open.gap = narrowest_of(rules, state, open.leak);
  return open;
}

}  // namespace limes::siege
