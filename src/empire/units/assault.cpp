#include "empire/units/assault.hpp"

#include "empire/realm/weariness.hpp"
#include "empire/state/events.hpp"
#include "empire/turn/turn.hpp"
#include "empire/units/combat.hpp"
#include "empire/units/roster.hpp"
#include "empire/units/strength.hpp"

namespace limes::empire {
namespace {

/// Removes the dead, and gives the survivors.
std::vector<UnitId> count_losses(const Rules& rules, State& state,
                                 const std::vector<Fighter>& fighters,
                                 const std::vector<int>& hit_points, PlayerId foe) {
  assert(fighters.size() == hit_points.size());
  std::vector<UnitId> survivors;
  for (std::size_t index = 0; index < fighters.size(); ++index) {
    Unit& unit = state.units[fighters[index].unit];
    if (hit_points[index] > 0) {
      unit.hit_points = std::min(unit.hit_points, hit_points[index]);
      survivors.push_back(unit.id);
    } else {
      add_weariness(state, unit.owner, foe, rules.weariness.per_unit_lost);
      remove_unit(rules, state, unit.id);
    }
  }
  return survivors;
}

void announce_siege(const Rules& rules, State& state, const Assault& assault, bool taken) {
  const City& city = state.cities[assault.city];
  notify(state, assault.attacker, taken ? Tone::good : Tone::bad, city.at,
         Message(taken ? "empire-siege-won" : "empire-siege-failed").text("city", city.name));
  notify(
      state, city.owner, taken ? Tone::bad : Tone::good, city.at,
      about(rules, state, assault.attacker, taken ? "empire-siege-lost" : "empire-siege-repelled")
          .text("city", city.name));
}

}  // namespace

std::vector<Fighter> defenders_at(const Rules& rules, const State& state, Point city, Point from) {
  std::vector<Fighter> defenders;
  for (const UnitId id : state.occupants[city].units) {
    const Unit& unit = state.units[id];
    DefenceBonuses bonuses = bonuses_of(rules, state, unit, from);
    bonuses.city = std::max(0, bonuses.city - rules.war.walls_percent);
    const int strength = rules.units[unit.type].defence * (full_strength + bonuses.total());
    if (strength > 0 && !rules.units[unit.type].sails) {
      defenders.push_back({id, unit.type, unit.hit_points, strength});
    }
  }
  return defenders;
}

void begin_assault(const Rules& rules, State& state, const std::vector<UnitId>& army,
                   Point target) {
  const Unit& leader = state.units[army.front()];
  Assault assault{
      .attacker = leader.owner, .city = *state.occupants[target].city, .from = leader.at};
  for (const UnitId id : army) {
    const Unit& unit = state.units[id];
    const UnitType& type = rules.units[unit.type];
    const int force = type.engine ? type.bombard : type.attack;
    assault.attackers.push_back({id, unit.type, unit.hit_points, force * full_strength});
  }
  assault.defenders = defenders_at(rules, state, target, assault.from);
  state.assault = std::move(assault);
}

void settle_assault(const Rules& rules, State& state, const AssaultResult& result) {
  const Assault assault = *std::exchange(state.assault, std::nullopt);
  const Point target = state.cities[assault.city].at;
  ++state.players[assault.attacker].totals.sieges;
  for (const Fighter& fighter : assault.attackers) spend_attack(rules, state.units[fighter.unit]);
  const std::vector<UnitId> army = count_losses(rules, state, assault.attackers, result.attackers,
                                                state.cities[assault.city].owner);
  const std::vector<UnitId> garrison =
      count_losses(rules, state, assault.defenders, result.defenders, assault.attacker);

  const bool taken = result.taken && !army.empty();
  announce_siege(rules, state, assault, taken);
  for (const UnitId id : taken ? army : garrison) reward_victor(rules, state, state.units[id]);
  if (taken) {
    for (const UnitId id : garrison) remove_unit(rules, state, id);
    overrun(rules, state, army.front(), target);
    for (std::size_t index = 1; index < army.size(); ++index) {
      state.units[army[index]].carrier.reset();
      place_unit(rules, state, state.units[army[index]], target);
    }
  }
  carry_on(rules, state, assault.attacker);
}

}  // namespace limes::empire
