#include "empire/ai/war/war.hpp"

namespace limes::empire::ai {
namespace {

constexpr int least_win_percent = 60;

/// How much stronger than a garrison a stack must be, in percent, to storm it.
constexpr int storming_margin = 125;

/// The same for an army before walls that expects no help. Waiting only lets the garrison grow.
constexpr int last_chance_margin = 60;
constexpr int least_army_to_chance_it = 3;
constexpr int steps_of_help = 3;

std::vector<UnitId> ready_at(const Council& council, Point at, Role role) {
  std::vector<UnitId> ready;
  for (const Unit* unit : council.view.units_at(at)) {
    if (unit->owner != council.view.player() || council.role(*unit) != role) continue;
    if (unit->moves > 0 && !unit->attacked) ready.push_back(unit->id);
  }
  return ready;
}

int punch_of(const Council& council, UnitId id) {
  const Unit& unit = *council.view.unit(id);
  return council.rules.units[unit.type].attack * unit.hit_points;
}

bool expects_help(const Council& council, const std::vector<UnitId>& army, Point target) {
  return std::ranges::any_of(council.units(Role::attacker), [&](UnitId id) {
    const Unit& unit = *council.view.unit(id);
    return unit.activity == Activity::going && std::ranges::count(army, id) == 0 &&
           council.view.shape().steps(unit.at, target) <= steps_of_help;
  });
}

bool can_storm(const Council& council, const std::vector<UnitId>& attackers, const Odds& odds,
               Point target) {
  int ours = 0;
  for (const UnitId id : attackers) ours += 100 * punch_of(council, id);
  int theirs = 0;
  int best_defence = 1;
  for (const Unit* unit : council.view.units_at(target)) {
    const int defence = council.rules.units[unit->type].defence;
    theirs += defence * unit->hit_points;
    if (unit->id == odds.defender) best_defence = defence;
  }
  const bool last_chance = odds.siege && count_of(attackers) >= least_army_to_chance_it &&
                           !expects_help(council, attackers, target);
  const int margin = last_chance ? last_chance_margin : storming_margin;
  return ours >= scaled(theirs * odds.defence / best_defence, margin, 100);
}

void attack(const Council& council, Point at, Point target) {
  const View& view = council.view;
  std::vector<UnitId> attackers = ready_at(council, at, Role::attacker);
  if (attackers.empty()) return;
  std::ranges::stable_sort(attackers, std::greater{},
                           [&](UnitId id) { return punch_of(council, id); });

  const std::optional<Odds> odds = view.odds(*view.unit(attackers.front()), at, target);
  if (odds && !can_storm(council, attackers, *odds, target)) {
    if (odds->siege || odds->win_percent < least_win_percent) return;
    attackers.resize(1);
  }
  if (odds && odds->siege) {
    const std::vector<UnitId> engines = ready_at(council, at, Role::engine);
    attackers.insert(attackers.end(), engines.begin(), engines.end());
  }
  const Attack command{attackers, target};
  if (!view.check(command) || !council.order(command)) return;
  if (view.captured_city()) council.order(DecideCapture{.keep = true});
}

bool would_besiege(const Council& council, Point at, Point target) {
  const std::vector<UnitId> attackers = ready_at(council, at, Role::attacker);
  if (!council.view.has_sieges() || attackers.empty()) return false;
  const auto odds = council.view.odds(*council.view.unit(attackers.front()), at, target);
  return odds && odds->siege;
}

}  // namespace

void strike_from(const Council& council, Point at) {
  const View& view = council.view;
  // Cities come first.
  for (const bool cities : {true, false}) {
    for (const Point target : view.shape().neighbours(at)) {
      const std::optional<PlayerId> rival = view.rival_at(target);
      if (!rival || !view.me().at_war_with(*rival) || view.sees_city(target) != cities) continue;
      // Engines go in with an army that can storm walls, and batter them for one that cannot.
      if (would_besiege(council, at, target)) attack(council, at, target);
      const Bombard volley{ready_at(council, at, Role::engine), target};
      if (!volley.units.empty() && view.check(volley)) council.order(volley);
      attack(council, at, target);
    }
  }
}

}  // namespace limes::empire::ai
