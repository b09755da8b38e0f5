#include <tuple>

#include "siege/field/weights.hpp"
#include "siege/planner/planner.hpp"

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

/// Looks over the empty board, as both captains would before they post anyone.
class Survey {
 public:
  Survey(const Rules& rules, const Board& board, Point from)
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

  /// A block of the margin around the muster, its front rank first.
  std::vector<Point> formation(std::size_t count) {
    const auto block = least_cells(margin_, count, [&](Point at) {
      return std::tuple(behind_towers(at), steps_between(at, muster_),
                        squared_distance(at, muster_));
    });
    return least_cells(block, count, [&](Point at) {
      return std::pair(steps_between(at, contact_), squared_distance(at, muster_));
    });
  }

  /// The tops of the works around the likely breach, but not of the one that is likely to fall.
  std::vector<Point> battlements(std::size_t count) const {
    std::vector<Point> cells = platforms_;
    std::erase_if(cells, [&](Point at) {
      return state_.contents[at].work == state_.contents[contact_].work;
    });
    return least_cells(cells, count, [&](Point at) { return squared_distance(at, contact_); });
  }

  /// The ground that is the shortest march from the keep's door.
  std::vector<Point> forecourt(std::size_t count) {
    const Point door{state_.board().anchor().x, state_.board().keep.bottom()};
    return least_cells(inside_, count, [&](Point at) {
      return std::pair(*state_.field.total(at), squared_distance(at, door));
    });
  }

  int steps_to_contact() const { return steps_between(muster_, contact_); }

 private:
  bool behind_towers(Point at) {
    return *state_.field.total(at) >= static_cast<Weight>(rules_.field.tower_weight);
  }

  void find_line_of_attack(Rect front, Point from) {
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

  const Rules& rules_;
  State state_;
  std::vector<Point> margin_;
  std::vector<Point> inside_;
  std::vector<Point> platforms_;
  Point muster_;   ///< The middle of the attackers' front rank.
  Point contact_;  ///< Where a march from there first meets a work.
};

const TroopKind& kind_at(const Rules& rules, const Army& army, const Post& post) {
  return rules.troops[army.companies[post.company].troop];
}

/// A post, as yet with no place, for each troop up to `room`.
Army enlist(std::vector<Company> companies, int room) {
  Army army{.companies = std::move(companies)};
  for (int company = 0; company < count_of(army.companies); ++company) {
    const int count = std::clamp(army.companies[company].count, 0, room - count_of(army.posts));
    army.posts.insert(army.posts.end(), count, {.company = company});
  }
  return army;
}

/// Gives out the cells in order. Those left over stay out of the fight.
void take_places(Army& army, const std::vector<Point>& cells) {
  army.posts.resize(cells.size());
  for (std::size_t index = 0; index < cells.size(); ++index) {
    army.posts[index].at = cells[index];
  }
}

/// The slow lead, and the quick wait behind them, so that all reach the wall together. Archers go
/// last: they halt to shoot, and would bar the way.
void form_up(const Rules& rules, Survey& survey, Army& army) {
  std::ranges::stable_sort(army.posts, {}, [&](const Post& post) {
    const TroopKind& kind = kind_at(rules, army, post);
    return std::tuple(kind.engine, kind.shoots(), -kind.pace, -kind.harm_to_works);
  });
  take_places(army, survey.formation(army.posts.size()));
  if (army.posts.empty()) return;

  const int leading_pace = kind_at(rules, army, army.posts.front()).pace;
  for (Post& post : army.posts) {
    const TroopKind& kind = kind_at(rules, army, post);
    const int march = std::max(0, survey.steps_to_contact() - kind.range);
    post.delay = std::clamp((leading_pace - kind.pace) * march, 0, longest_siege);
  }
}

/// Archers man the facing wall. All others, and archers with no room there, stand before the
/// keep's door, where the hindmost stay when the rest sally.
void post_garrison(const Rules& rules, Survey& survey, Army& army) {
  const auto is_archer = [&](const Post& post) {
    const TroopKind& kind = kind_at(rules, army, post);
    return kind.shoots() && !kind.engine;
  };
  std::ranges::stable_sort(army.posts, std::greater{}, is_archer);
  std::vector<Point> cells = survey.battlements(std::ranges::count_if(army.posts, is_archer));
  const int aloft = count_of(cells);
  for (const Point at : survey.forecourt(army.posts.size() - aloft)) cells.push_back(at);
  take_places(army, cells);

  const int guards = count_of(cells) - aloft;
  const int reserve = scaled(guards, rules.planner.reserve_percent, 100);
  for (int rank = 0; rank < guards; ++rank) {
    Post& guard = army.posts[aloft + rank];
    if (kind_at(rules, army, guard).shoots()) continue;
    guard.sally = rank < reserve ? rules.planner.reserve_sally : rules.planner.sally;
  }
}

}  // namespace

Battle plan_battle(const Rules& rules, Board board, std::vector<Company> attackers, Point from,
                   std::vector<Company> defenders, Seed seed) {
  Survey survey(rules, board, from);
  Battle battle{.board = std::move(board), .seed = seed};
  battle.defenders = enlist(std::move(defenders), most_troops / 2);
  post_garrison(rules, survey, battle.defenders);
  battle.attackers = enlist(std::move(attackers), most_troops - count_of(battle.defenders.posts));
  form_up(rules, survey, battle.attackers);
  return battle;
}

}  // namespace limes::siege
