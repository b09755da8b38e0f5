#include "empire/units/roster.hpp"

#include "empire/cities/citizens.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/realm/diplomacy.hpp"
#include "empire/state/sight.hpp"

namespace limes::empire {
namespace {

void arrive(const Rules& rules, State& state, const Unit& unit) {
  std::vector<UnitId>& stack = state.occupants[unit.at].units;
  stack.insert(std::ranges::lower_bound(stack, unit.id), unit.id);
  gain_sight(state, unit.owner, seen_by_unit(rules, state.world, unit.at));
  meet_neighbours(rules, state, unit.owner, unit.at);

  const std::optional<PlayerId> owner = state.world[unit.at].owner;
  if (owner && state.players[unit.owner].at_war_with(*owner))
    rearrange_worker_of(rules, state, unit.at);
}

void depart(const Rules& rules, State& state, const Unit& unit, Point from) {
  std::erase(state.occupants[from].units, unit.id);
  lose_sight(rules, state, unit.owner, seen_by_unit(rules, state.world, from));
}

int healing_of(const Rules& rules, const State& state, const Unit& unit) {
  if (unit.moved || unit.attacked) return 0;
  if (const City* city = state.city_at(unit.at)) {
    const bool barracks = has_a(rules, *city, &Improvement::barracks);
    return barracks ? rules.ranks[unit.rank].hit_points : rules.war.city_healing;
  }
  const bool abroad = state.world[unit.at].owner.value_or(unit.owner) != unit.owner;
  return abroad ? 0 : rules.war.field_healing;
}

}  // namespace

UnitId add_unit(const Rules& rules, State& state, PlayerId owner, UnitTypeId type, Point at,
                RankId rank) {
  const Unit& unit = state.units.add({.type = type,
                                      .owner = owner,
                                      .at = at,
                                      .rank = rank,
                                      .hit_points = rules.ranks[rank].hit_points,
                                      .moves = full_moves(rules, type)});
  arrive(rules, state, unit);
  return unit.id;
}

void remove_unit(const Rules& rules, State& state, UnitId id) {
  depart(rules, state, state.units[id], state.units[id].at);
  state.units.remove(id);
}

void place_unit(const Rules& rules, State& state, Unit& unit, Point to) {
  const Point from = std::exchange(unit.at, to);
  // Arriving first keeps the tiles seen from both places in sight throughout.
  arrive(rules, state, unit);
  depart(rules, state, unit, from);
}

void rest_units(const Rules& rules, State& state) {
  for (Unit& unit : state.units) {
    unit.hit_points = std::min(rules.ranks[unit.rank].hit_points,
                               unit.hit_points + healing_of(rules, state, unit));
    unit.moves = full_moves(rules, unit.type);
    unit.moved = false;
    unit.attacked = false;
    unit.gave_cover = false;
    unit.won = false;
    if (unit.activity == Activity::waiting) unit.set_activity(Activity::idle);
  }
}

}  // namespace limes::empire
