#include "empire/units/roster.hpp"

#include "empire/cities/citizens.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/diplomacy/relations.hpp"
#include "empire/diplomacy/treaties.hpp"
#include "empire/realm/effects.hpp"
#include "empire/state/sight.hpp"
#include "empire/units/ships.hpp"

namespace limes::empire {
namespace {

void arrive(const Rules& rules, State& state, const Unit& unit) {
  std::vector<UnitId>& stack = state.occupants[unit.at].units;
  stack.insert(std::ranges::lower_bound(stack, unit.id), unit.id);
  gain_sight(state, unit.owner, seen_by_unit(rules, state.world, unit.type, unit.at));
  meet_neighbours(rules, state, unit.owner, unit.at);

  const std::optional<PlayerId> owner = state.world[unit.at].owner;
  if (owner && state.players[unit.owner].at_war_with(*owner)) {
    rearrange_worker_of(rules, state, unit.at);
  }
}

void depart(const Rules& rules, State& state, const Unit& unit, Point from) {
  std::erase(state.occupants[from].units, unit.id);
  lose_sight(rules, state, unit.owner, seen_by_unit(rules, state.world, unit.type, from));
}

int healing_of(const Rules& rules, const State& state, const Unit& unit) {
  if (unit.moved || unit.attacked) return 0;
  if (const City* city = state.city_at(unit.at)) {
    const bool barracks = has_a(rules, *city, &Improvement::barracks);
    return barracks ? rules.ranks[unit.rank].hit_points : rules.war.city_healing;
  }
  if (rules.units[unit.type].sails) return 0;
  const bool abroad =
      !has_passage(state, unit.owner, state.world[unit.at].owner.value_or(unit.owner));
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
                                      .moves = full_moves(rules, state, owner, type)});
  arrive(rules, state, unit);
  return unit.id;
}

void remove_unit(const Rules& rules, State& state, UnitId id) {
  if (state.city_at(state.units[id].at) != nullptr) unload(state, state.units[id]);
  for (const UnitId drowned : cargo_of(state, state.units[id])) remove_unit(rules, state, drowned);
  depart(rules, state, state.units[id], state.units[id].at);
  state.units.remove(id);
}

void place_unit(const Rules& rules, State& state, Unit& unit, Point to) {
  if (rules.units[unit.type].capacity > 0) {
    for (const UnitId id : cargo_of(state, unit)) place_unit(rules, state, state.units[id], to);
  }
  const Point from = std::exchange(unit.at, to);
  // Arriving first keeps the tiles seen from both places in sight throughout.
  arrive(rules, state, unit);
  depart(rules, state, unit, from);
}

int full_moves(const Rules& rules, const State& state, PlayerId owner, UnitTypeId type) {
  int moves = rules.units[type].moves;
  if (rules.units[type].sails) {
    moves += wonder_effect(rules, state, owner, &Improvement::realm_ship_moves) +
             trait_effect(rules, state.players[owner], &Trait::ship_moves);
  }
  return moves * rules.land.road_steps_per_move;
}

void rest_units(const Rules& rules, State& state) {
  for (Unit& unit : state.units) {
    unit.hit_points = std::min(rules.ranks[unit.rank].hit_points,
                               unit.hit_points + healing_of(rules, state, unit));
    unit.moves = full_moves(rules, state, unit.owner, unit.type);
    unit.moved = false;
    unit.attacked = false;
    unit.gave_cover = false;
    unit.won = false;
    if (unit.activity == Activity::waiting) unit.set_activity(Activity::idle);
  }
}

}  // namespace limes::empire
