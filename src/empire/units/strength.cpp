#include "empire/units/strength.hpp"

#include "empire/cities/improvements.hpp"
#include "empire/land/water.hpp"
#include "empire/realm/difficulty.hpp"
#include "empire/realm/effects.hpp"

namespace limes::empire {
namespace {

/// The chance of winning `needed` exchanges before losing `spare` of them.
int duel_percent(int attack, int defence, int spare, int needed) {
  constexpr std::int64_t certain = 1'000'000'000;
  // wins[n] is the chance with n exchanges still needed, as the attacker's hit points rise.
  std::vector<std::int64_t> wins(needed + 1, 0);
  wins[0] = certain;
  for (int hit_points = 1; hit_points <= spare; ++hit_points) {
    for (int left = 1; left <= needed; ++left) {
      wins[left] = (attack * wins[left - 1] + defence * wins[left]) / (attack + defence);
    }
  }
  return static_cast<int>(divide_nearest(wins[needed] * 100, certain));
}

std::vector<Message> explain(const DefenceBonuses& bonuses) {
  std::vector<Message> lines;
  const auto add = [&](std::string_view id, int bonus) {
    if (bonus != 0) lines.push_back(Message(id).number("percent", bonus));
  };
  add("empire-bonus-terrain", bonuses.terrain);
  add("empire-bonus-fortified", bonuses.fortified);
  add("empire-bonus-river", bonuses.river);
  add("empire-bonus-city", bonuses.city);
  add("empire-bonus-fortress", bonuses.fortress);
  add("empire-bonus-wonders", bonuses.wonders);
  return lines;
}

}  // namespace

DefenceBonuses bonuses_of(const Rules& rules, const State& state, const Unit& defender,
                          Point from) {
  DefenceBonuses bonuses{.terrain = rules.terrains[state.world[defender.at].terrain].defence};
  if (defender.activity == Activity::fortified) bonuses.fortified = rules.war.fortified_percent;
  if (state.world.shape.steps(from, defender.at) == 1 &&
      crosses_river(state.world, from, defender.at)) {
    bonuses.river = rules.war.river_percent;
  }
  if (const City* city = state.city_at(defender.at)) {
    const int walls = has_a(rules, *city, &Improvement::walls) ? rules.war.walls_percent : 0;
    bonuses.city = std::max(walls, rules.tiers[tier_of(rules, city->size())].defence);
    bonuses.wonders = wonder_effect(rules, state, city->owner, &Improvement::realm_defence);
  } else if (state.world[defender.at].fortress) {
    bonuses.fortress = rules.war.fortress_percent;
  }
  return bonuses;
}

int defence_of(const Rules& rules, const State& state, const Unit& defender, Point from) {
  return rules.units[defender.type].defence *
         (full_strength + bonuses_of(rules, state, defender, from).total());
}

Duel duel_between(const Rules& rules, const State& state, const Unit& attacker, Point from,
                  const Unit& defender) {
  const auto emboldened = [&](int strength, PlayerId side, PlayerId foe) {
    if (!state.players[foe].barbarian) return strength;
    return scaled(strength, 100 + level_for(rules, state, side).against_barbarians, 100);
  };
  return {
      emboldened(rules.units[attacker.type].attack * full_strength, attacker.owner, defender.owner),
      emboldened(defence_of(rules, state, defender, from), defender.owner, attacker.owner)};
}

const Unit* best_defender(const Rules& rules, const State& state, Point at, Point from,
                          int least_hit_points) {
  const Unit* best = nullptr;
  int best_worth = 0;
  for (const UnitId id : state.occupants[at].units) {
    const Unit& unit = state.units[id];
    if (rules.units[unit.type].sails == rules.terrains[state.world[at].terrain].is_land()) continue;
    const int worth = defence_of(rules, state, unit, from) * unit.hit_points;
    if (unit.hit_points >= least_hit_points && worth > best_worth) {
      best = &unit;
      best_worth = worth;
    }
  }
  return best;
}

bool is_besieged(const Rules& rules, const State& state, Point at) {
  const City* city = state.city_at(at);
  return state.sieges && city != nullptr && has_a(rules, *city, &Improvement::walls) &&
         best_defender(rules, state, at, at) != nullptr;
}

std::optional<Odds> odds_of(const Rules& rules, const State& state, const Unit& attacker,
                            Point from, Point target) {
  const Unit* defender = best_defender(rules, state, target, from);
  if (defender == nullptr) return std::nullopt;
  const auto [attack, defence] = duel_between(rules, state, attacker, from, *defender);
  return Odds{
      .attacker = attacker.id,
      .defender = defender->id,
      .attack = attack,
      .defence = defence,
      .bonuses = explain(bonuses_of(rules, state, *defender, from)),
      .win_percent = duel_percent(attack, defence, attacker.hit_points, defender->hit_points),
      .siege = is_besieged(rules, state, target)};
}

}  // namespace limes::empire
