#include "empire/units/combat.hpp"

#include "empire/barbarians/barbarians.hpp"
#include "empire/cities/capture.hpp"
#include "empire/realm/weariness.hpp"
#include "empire/state/events.hpp"
#include "empire/units/bombardment.hpp"
#include "empire/units/movement.hpp"
#include "empire/units/roster.hpp"
#include "empire/units/ships.hpp"
#include "empire/units/strength.hpp"

namespace limes::empire {
namespace {

/// A message about our `$unit` and a rival's `$enemy`.
Message fight_report(const Rules& rules, const State& state, const Unit& ours, const Unit& theirs,
                     std::string_view message_id) {
  Message message =
      about(rules, state, theirs.owner, message_id).term("unit", rules.units[ours.type].key);
  message.arguments.push_back({.name = "enemy", .term = "unit-" + rules.units[theirs.type].key});
  return message;
}

/// E-WAR-4: the tile opposite the attacker, if it is free.
std::optional<Point> way_out(const Rules& rules, const State& state, const Unit& defender,
                             Point from) {
  if (state.city_at(defender.at) != nullptr) return std::nullopt;
  const MapShape& shape = state.world.shape;
  const std::optional<Point> behind = shape.step(defender.at, shape.offset(from, defender.at));
  return behind && can_stand(rules, state, defender, *behind) ? behind : std::nullopt;
}

bool breaks_off(const Rules& rules, State& state, const Unit& hurt, const Unit& foe) {
  const bool able = hurt.hit_points == 1 && foe.hit_points > 1 &&
                    rules.units[hurt.type].moves > 1 && rules.units[foe.type].moves == 1;
  return able && state.random.chance(rules.ranks[hurt.rank].retreat_percent, 100);
}

/// Trades blows until one dies or retreats, and gives that one.
Unit& trade_blows(const Rules& rules, State& state, Unit& attacker, Unit& defender) {
  const auto [attack, defence] = duel_between(rules, state, attacker, attacker.at, defender);
  const bool cornered = !way_out(rules, state, defender, attacker.at);
  while (true) {
    const bool attacker_hits = state.random.chance(attack, attack + defence);
    Unit& hurt = attacker_hits ? defender : attacker;
    if (--hurt.hit_points == 0) return hurt;
    if (attacker_hits && cornered) continue;
    if (breaks_off(rules, state, hurt, attacker_hits ? attacker : defender)) return hurt;
  }
}

void fight(const Rules& rules, State& state, Unit& attacker, Unit& defender) {
  const Point field = defender.at;
  give_cover(rules, state, defender, attacker);
  Unit& loser = trade_blows(rules, state, attacker, defender);
  Unit& winner = loser.id == attacker.id ? defender : attacker;

  witness(state, {Deed::attack, attacker.id, attacker.type, attacker.owner, attacker.at, field,
                  defender.type, defender.owner, winner.id == attacker.id});
  const bool escaped = loser.hit_points > 0;
  notify(state, winner.owner, Tone::good, field,
         fight_report(rules, state, winner, loser,
                      escaped ? "empire-fight-drove-off" : "empire-fight-won"));
  notify(state, loser.owner, Tone::bad, field,
         fight_report(rules, state, loser, winner,
                      escaped ? "empire-fight-retreated" : "empire-fight-lost"));
  if (!escaped) {
    reward_victor(rules, state, winner, state.players[loser.owner].barbarian);
    add_weariness(state, loser.owner, winner.owner, rules.weariness.per_unit_lost);
    remove_unit(rules, state, loser.id);
  } else if (loser.id == defender.id) {
    defender.set_activity(Activity::idle);
    place_unit(rules, state, defender, *way_out(rules, state, defender, attacker.at));
  }
}

/// Removes the units on a tile, and gives the types that their captor gains.
std::vector<UnitTypeId> round_up(const Rules& rules, State& state, Point at, PlayerId captor) {
  std::vector<UnitTypeId> captives;
  while (!state.occupants[at].units.empty()) {
    const Unit& unit = state.units[state.occupants[at].units.front()];
    const UnitType& type = rules.units[unit.type];
    if (!state.players[captor].barbarian && !is_afloat(state, unit)) {
      captives.insert(captives.end(), type.captured_as.begin(), type.captured_as.end());
    }
    add_weariness(state, unit.owner, captor, rules.weariness.per_unit_lost);
    notify(state, unit.owner, Tone::bad, at,
           about(rules, state, captor, "empire-unit-taken").term("unit", type.key));
    notify(state, captor, Tone::good, at,
           about(rules, state, unit.owner, "empire-unit-taken-by-us").term("unit", type.key));
    remove_unit(rules, state, unit.id);
  }
  return captives;
}

}  // namespace

void spend_attack(const Rules& rules, Unit& unit) {
  unit.set_activity(Activity::idle);
  unit.attacked = true;
  unit.moves = std::max(0, unit.moves - rules.land.road_steps_per_move);
}

void reward_victor(const Rules& rules, State& state, Unit& victor, bool over_barbarians) {
  const bool second_win = std::exchange(victor.won, true);
  const Rank& rank = rules.ranks[victor.rank];
  const RankId next{victor.rank.value + 1};
  if (rank.promotion_one_in == 0 || !rules.ranks.contains(next)) return;
  if (!second_win && !state.random.chance(1, rank.promotion_one_in * (over_barbarians ? 2 : 1))) {
    return;
  }

  victor.rank = next;
  victor.hit_points += rules.ranks[next].hit_points - rank.hit_points;
  notify(state, victor.owner, Tone::good, victor.at,
         Message("empire-promoted")
             .term("unit", rules.units[victor.type].key)
             .term("rank", rules.ranks[next].key));
}

void overrun(const Rules& rules, State& state, UnitId victor, Point target) {
  const PlayerId captor = state.units[victor].owner;
  if (state.players[captor].barbarian && state.city_at(target) != nullptr) {
    return loot_city(rules, state, victor, *state.city_at(target));
  }
  const std::vector<UnitTypeId> captives = round_up(rules, state, target, captor);
  witness(state,
          {Deed::move, victor, state.units[victor].type, captor, state.units[victor].at, target});
  state.units[victor].carrier.reset();
  place_unit(rules, state, state.units[victor], target);
  state.units[victor].moved = true;
  for (const UnitTypeId type : captives) {
    Unit& captive = state.units[add_unit(rules, state, captor, type, target, rules.war.recruit)];
    captive.captive = true;
    captive.moves = 0;
  }
  if (const City* city = state.city_at(target)) capture_city(rules, state, city->id, captor);
  search_tile(rules, state, captor, target);
}

void attack_tile(const Rules& rules, State& state, UnitId attacker, Point target) {
  Unit& unit = state.units[attacker];
  const Point from = unit.at;
  if (const Unit* defender = best_defender(rules, state, target, from)) {
    spend_attack(rules, unit);
    fight(rules, state, unit, state.units[defender->id]);
    if (!state.units.contains(attacker) || best_defender(rules, state, target, from) != nullptr) {
      return;
    }
  } else {
    unit.set_activity(Activity::idle);
    pay_for_step(rules, state, unit, target);
  }
  overrun(rules, state, attacker, target);
}

}  // namespace limes::empire
