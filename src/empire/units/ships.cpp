#include "empire/units/ships.hpp"

#include "empire/state/events.hpp"
#include "empire/units/roster.hpp"

namespace limes::empire {

std::optional<UnitId> berth_at(const Rules& rules, const State& state, PlayerId player, Point at) {
  for (const UnitId id : state.occupants[at].units) {
    const Unit& ship = state.units[id];
    const int capacity = rules.units[ship.type].capacity;
    if (ship.owner == player && capacity > 0 && count_of(cargo_of(state, ship)) < capacity) {
      return id;
    }
  }
  return std::nullopt;
}

std::vector<UnitId> cargo_of(const State& state, const Unit& ship) {
  std::vector<UnitId> cargo;
  for (const UnitId id : state.occupants[ship.at].units) {
    if (state.units[id].carrier == ship.id) cargo.push_back(id);
  }
  return cargo;
}

void embark(const Rules& rules, State& state, Unit& unit) {
  if (unit.carrier || rules.units[unit.type].sails) return;
  unit.carrier = berth_at(rules, state, unit.owner, unit.at);
  if (unit.carrier) unit.set_activity(Activity::sentry);
}

void unload(State& state, const Unit& ship) {
  for (const UnitId id : cargo_of(state, ship)) {
    state.units[id].carrier.reset();
    state.units[id].set_activity(Activity::idle);
  }
}

Depth safe_depth(const Rules& rules, const Player& player) {
  Depth depth = Depth::coast;
  for (const TechId id : player.techs) depth = std::max(depth, rules.techs[id].safe_water);
  return depth;
}

void brave_the_deep(const Rules& rules, State& state, PlayerId player) {
  const Depth safe = safe_depth(rules, state.players[player]);
  std::vector<UnitId> exposed;
  for (const Unit& unit : state.units) {
    if (unit.owner != player || !rules.units[unit.type].sails) continue;
    if (rules.terrains[state.world[unit.at].terrain].depth > safe) exposed.push_back(unit.id);
  }
  for (const UnitId id : exposed) {
    if (!state.random.chance(rules.war.sinking_percent, 100)) continue;
    const Unit& ship = state.units[id];
    notify(state, player, Tone::bad, ship.at,
           Message("empire-ship-sank").term("unit", rules.units[ship.type].key));
    remove_unit(rules, state, id);
  }
}

}  // namespace limes::empire
