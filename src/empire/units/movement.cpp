#include "empire/units/movement.hpp"

#include "empire/barbarians/barbarians.hpp"
#include "empire/realm/effects.hpp"
#include "empire/state/events.hpp"
#include "empire/units/bombardment.hpp"
#include "empire/units/roster.hpp"
#include "empire/units/ships.hpp"

namespace limes::empire {

bool can_stand(const Rules& rules, const State& state, const Unit& unit, Point at) {
  if (state.holder_of(at).value_or(unit.owner) != unit.owner) return false;
  const UnitType& type = rules.units[unit.type];
  if (!type.sails) return can_enter(rules, type.wheeled, state.world[at]);
  return !rules.terrains[state.world[at].terrain].is_land() || state.city_at(at) != nullptr;
}

int step_cost(const View& view, Point from, Point to, bool bridges) {
  const bool by_road = view.has_road(from) && view.has_road(to) && view.has_passage(to) &&
                       (bridges || !view.crosses_river(from, to));
  return by_road ? 1 : view.terrain(to).move * view.rules().land.road_steps_per_move;
}

void pay_for_step(const Rules& rules, const State& state, Unit& unit, Point to) {
  const bool bridges = knows_how(rules, state.players[unit.owner], &Tech::bridges);
  const int cost = step_cost(View(rules, state, unit.owner), unit.at, to, bridges);
  unit.moves = std::max(0, unit.moves - cost);
  unit.moved = true;
}

void take_step(const Rules& rules, State& state, UnitId id, Point to) {
  Unit& unit = state.units[id];
  pay_for_step(rules, state, unit, to);
  witness(state, {Deed::move, id, unit.type, unit.owner, unit.at, to});
  run_the_gauntlet(rules, state, unit, to);
  unit.carrier.reset();
  place_unit(rules, state, unit, to);
  if (!rules.terrains[state.world[to].terrain].is_land()) embark(rules, state, unit);
  search_tile(rules, state, unit.owner, to);
}

}  // namespace limes::empire
