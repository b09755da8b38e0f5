#include "siege/planner/survey.hpp"

#include <tuple>

#include "siege/field/weights.hpp"

namespace limes::siege {
namespace {

/// A tower is worth more to an archer than the range that it adds, since no blow brings it down.
constexpr int cells_per_range_bonus = 3;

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

/// Adds cells at even intervals of a list, until there are `count` or the list is used up.
void add_evenly(std::vector<Point>& chosen, const std::vector<Point>& cells, std::size_t count) {
  const std::size_t more = std::min(cells.size(), count - chosen.size());
  for (std::size_t index = 0; index < more; ++index) {
    chosen.push_back(cells[index * cells.size() / more]);
  }
}

}  // namespace

Survey::Survey(const Rules& rules, const Board& board, const Army& defenders)
    : rules_(rules), state_(begin(rules, {.board = board})) {
  update_field(rules, state_, state_.field);
  Grid<char> held(board.ground.width, board.ground.height);
  for (const Post& post : defenders.posts) held[post.at] = 1;

  const Rect zone = zone_of(rules, board);
  std::vector<Point> cut_off;
  for (const Point at : board.ground.bounds()) {
    if (!board.can_enter(at) || board.keep.contains(at) || held[at] != 0) continue;
    const bool has_way = state_.field.total(at).has_value();
    if (const std::optional<Id<Work>> work = state_.contents[at].work) {
      if (zone.contains(at) && kind_of(rules, state_, *work).platform) platforms_.push_back(at);
    } else if (is_in_camp(rules, board, at)) {
      (has_way ? camp_ : cut_off).push_back(at);
    } else if (zone.contains(at) && has_way) {
      inside_.push_back(at);
    }
  }
  if (camp_.empty()) camp_ = std::move(cut_off);
}

Point Survey::muster_near(Point wish) const {
  const auto nearest = least_cells(
      camp_, 1, [&](Point at) { return std::pair(behind_towers(at), squared_distance(at, wish)); });
  return nearest.empty() ? board().anchor() : nearest.front();
}

Point Survey::muster_on(Point side) const {
  if (side == Point{}) side = {0, 1};
  const auto along = [](int step, int first, int middle, int last) {
    if (step == 0) return middle;
    return step < 0 ? first : last;
  };
  const Rect front = zone_of(rules_, board()).grown_by(1);
  const Point anchor = board().anchor();
  return muster_near({along(side.x, front.x, anchor.x, front.right() - 1),
                      along(side.y, front.y, anchor.y, front.bottom() - 1)});
}

Point Survey::lightest_muster() const {
  const auto lightest = least_cells(camp_, 1, [&](Point at) {
    return std::pair(state_.field.total(at), squared_distance(at, board().anchor()));
  });
  return lightest.empty() ? board().anchor() : lightest.front();
}

Point Survey::contact_from(Point start) const {
  for (const Point at : way_from(state_, state_.field, start)) {
    if (state_.contents[at].work) return at;
  }
  return board().anchor();
}

std::vector<Point> Survey::formation(Point muster, std::size_t count, Grid<char>& taken) const {
  std::vector<Point> block = least_cells(camp_, count, [&](Point at) {
    return std::tuple(taken[at], behind_towers(at), steps_between(at, muster),
                      squared_distance(at, muster));
  });
  std::erase_if(block, [&](Point at) { return taken[at] != 0; });
  for (const Point at : block) taken[at] = 1;

  const Point contact = contact_from(muster);
  return least_cells(block, count, [&](Point at) {
    return std::pair(steps_between(at, contact), squared_distance(at, muster));
  });
}

std::vector<Point> Survey::battlements(const std::vector<Point>& contacts,
                                       std::size_t count) const {
  const auto work_on = [&](Point at) { return state_.contents[at].work; };
  std::vector<Point> cells = platforms_;
  for (const Point contact : contacts) {
    std::erase_if(cells, [&](Point at) { return work_on(at) == work_on(contact); });
  }
  if (!contacts.empty()) {
    return least_cells(cells, count, [&](Point at) {
      int nearest = longest_side;
      for (const Point contact : contacts) nearest = std::min(nearest, steps_between(at, contact));
      return nearest - cells_per_range_bonus * kind_of(rules_, state_, *work_on(at)).range_bonus;
    });
  }
  std::vector<Point> towers;
  std::vector<Point> walls;
  for (const Point at : cells) {
    (kind_of(rules_, state_, *work_on(at)).form == WorkForm::tower ? towers : walls).push_back(at);
  }
  std::ranges::stable_sort(towers, {}, work_on);
  std::vector<Point> chosen;
  add_evenly(chosen, towers, count);
  add_evenly(chosen, walls, count);
  return chosen;
}

std::vector<Point> Survey::forecourt(std::size_t count) const {
  const Point door{board().anchor().x, board().keep.bottom()};
  return least_cells(inside_, count, [&](Point at) {
    return std::pair(*state_.field.total(at), squared_distance(at, door));
  });
}

std::vector<Id<Work>> Survey::strongpoints(Point near, int range) const {
  std::vector<Point> corners;
  for (const Work& work : board().works) {
    const WorkForm form = rules_.works[work.kind].form;
    const bool strong =
        form == WorkForm::tower || form == WorkForm::gate || form == WorkForm::ballista;
    if (strong && steps_between(Rect::cell(near), work.footprint) <= range) {
      corners.push_back(work.footprint.corner());
    }
  }
  const auto distance = [&](Point at) { return squared_distance(at, near); };
  std::vector<Id<Work>> works;
  for (const Point at : least_cells(corners, corners.size(), distance)) {
    works.push_back(*state_.contents[at].work);
  }
  return works;
}

bool Survey::behind_towers(Point at) const {
  return state_.field.total(at) >= static_cast<Weight>(rules_.field.tower_weight);
}

}  // namespace limes::siege
