#include <tuple>

#include "siege/planner/planner.hpp"
#include "siege/planner/survey.hpp"

namespace limes::siege {
namespace {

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

/// The foot can break a wall, so engines take on what they cannot, one strongpoint each in turn.
void aim_engines(const Rules& rules, const Survey& survey, Army& army) {
  std::size_t engines = 0;
  for (Post& post : army.posts) {
    const TroopKind& kind = kind_at(rules, army, post);
    if (!kind.engine) continue;
    const std::vector<Id<Work>> targets = survey.strongpoints(kind.range);
    if (!targets.empty()) post.target = targets[engines++ % targets.size()];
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
  aim_engines(rules, survey, battle.attackers);
  return battle;
}

}  // namespace limes::siege
