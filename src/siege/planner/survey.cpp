#include "siege/planner/survey.hpp"

#include <tuple>

#include "siege/field/weights.hpp"

namespace limes::siege {
namespace {

/// The `count` cells with the least keys, least first, ties in reading order.
template <class Key>
std::vector<Point> least_cells(const std::vector<Point>& cells, std::size_t count, Key key_of) {
  std::vector<std::tuple<decltype(key_of(Point{})), int, int>> ranked;
  ranked.reserve(cells.size());
  for (const Point at : cells) ranked.emplace_back(key_of(at), at.y, at.x);
  count = std::min(count, cells.size());
  std::partial_sort(ranked.begin(), ranked.begin() + static_cast<int>(count), ranked.end());
  ranked.resize(count);

  std::vector<Point> least;
  least.reserve(count);
  for (const auto& [key, y, x] : ranked) least.push_back({x, y});
  return least;
}

}  // namespace

Survey::Survey(const Rules& rules, const Board& board, Point from)
    : rules_(rules), state_(begin(rules, {.board = board})) {
  update_field(rules, state_, state_.field);
  const Rect inner = board.ground.bounds().grown_by(-rules.planner.margin);
  for (const Point at : board.ground.bounds()) {
    if (!state_.field.total(at) || board.keep.contains(at)) continue;
    if (const auto work = state_.contents[at].work) {
      if (rules.works[board.works[*work].kind].platform) platforms_.push_back(at);
    } else {
      (inner.contains(at) ? inside_ : margin_).push_back(at);
    }
  }
  find_line_of_attack(inner.grown_by(1), from);
}

std::vector<Point> Survey::formation(std::size_t count) {
  const auto block = least_cells(margin_, count, [&](Point at) {
    return std::tuple(behind_towers(at), steps_between(at, muster_), squared_distance(at, muster_));
  });
  return least_cells(block, count, [&](Point at) {
    return std::pair(steps_between(at, contact_), squared_distance(at, muster_));
  });
}

std::vector<Point> Survey::battlements(std::size_t count) const {
  std::vector<Point> cells = platforms_;
  std::erase_if(
      cells, [&](Point at) { return state_.contents[at].work == state_.contents[contact_].work; });
  return least_cells(cells, count, [&](Point at) { return squared_distance(at, contact_); });
}

std::vector<Point> Survey::forecourt(std::size_t count) {
  const Point door{state_.board().anchor().x, state_.board().keep.bottom()};
  return least_cells(inside_, count, [&](Point at) {
    return std::pair(*state_.field.total(at), squared_distance(at, door));
  });
}

std::vector<Id<Work>> Survey::strongpoints(int range) const {
  std::vector<Point> corners;
  for (const Work& work : state_.board().works) {
    const WorkForm form = rules_.works[work.kind].form;
    const bool near = steps_between(Rect::cell(contact_), work.footprint) <= range;
    if (near && (form == WorkForm::tower || form == WorkForm::gate)) {
      corners.push_back(work.footprint.corner());
    }
  }
  const auto distance = [&](Point at) { return squared_distance(at, contact_); };
  std::vector<Id<Work>> works;
  for (const Point at : least_cells(corners, corners.size(), distance)) {
    works.push_back(*state_.contents[at].work);
  }
  return works;
}

bool Survey::behind_towers(Point at) {
  return *state_.field.total(at) >= static_cast<Weight>(rules_.field.tower_weight);
}

void Survey::find_line_of_attack(Rect front, Point from) {
  contact_ = state_.board().anchor();
  if (from == Point{}) from = {0, 1};
  const auto along = [](int step, int first, int middle, int last) {
    if (step == 0) return middle;
    return step < 0 ? first : last;
  };
  const Point wish{along(from.x, front.x, contact_.x, front.right() - 1),
                   along(from.y, front.y, contact_.y, front.bottom() - 1)};
  const auto nearest = least_cells(margin_, 1, [&](Point at) {
    return std::pair(behind_towers(at), squared_distance(at, wish));
  });
  if (nearest.empty()) return;

  muster_ = nearest.front();
  const auto way = way_from(state_, state_.field, muster_, whole_way);
  const auto first_work =
      std::ranges::find_if(way, [&](Point at) { return state_.contents[at].work.has_value(); });
  if (first_work != way.end()) contact_ = *first_work;
}

}  // namespace limes::siege
