#include "empire/cities/capture.hpp"
#include "empire/commands/handlers.hpp"
#include "empire/diplomacy/relations.hpp"
#include "empire/diplomacy/trespass.hpp"
#include "empire/land/jobs.hpp"
#include "empire/state/events.hpp"
#include "empire/units/assault.hpp"
#include "empire/units/bombardment.hpp"
#include "empire/units/combat.hpp"
#include "empire/units/movement.hpp"
#include "empire/units/ships.hpp"
#include "empire/units/strength.hpp"

namespace limes::empire {
namespace {

Checked<> check_at_war(const Asking& asking, PlayerId other) {
  if (asking.state.players[asking.player].at_war_with(other)) return {};
  return refuse(about(asking.rules, asking.state, other, "empire-not-at-war"));
}

Checked<> check_beside(const Asking& asking, const std::vector<UnitId>& units, Point target) {
  const auto from = own_stack(asking, units);
  if (!from) return pass_on(from);
  const MapShape& shape = asking.state.world.shape;
  if (!shape.contains(target)) return refuse("empire-off-the-map");
  if (shape.steps(*from, target) != 1) return refuse("empire-not-adjacent");
  return {};
}

/// Passes if any of the units does, and otherwise gives the first one's reason.
template <class Check>
Checked<> check_any(const Asking& asking, const std::vector<UnitId>& units, Check check_one) {
  const auto is_able = [&](UnitId id) { return check_one(asking.state.units[id]).has_value(); };
  if (std::ranges::any_of(units, is_able)) return {};
  return check_one(asking.state.units[units.front()]);
}

/// Engines cannot attack alone, but they join an army in a siege.
std::vector<UnitId> army_of(const Asking& asking, const Attack& command) {
  std::vector<UnitId> army;
  for (const UnitId id : command.units) {
    const Unit& unit = asking.state.units[id];
    if (check_attacker(asking, unit, command.target) || check_engine(asking, unit)) {
      army.push_back(id);
    }
  }
  return army;
}

Checked<> check_rival(const Asking& asking, PlayerId rival) {
  const State& state = asking.state;
  const bool known = state.players.contains(rival) && are_contacts(state, asking.player, rival);
  if (!known) return refuse("empire-no-such-rival");
  if (check_at_war(asking, rival)) {
    return refuse(about(asking.rules, state, rival, "empire-already-at-war"));
  }
  return {};
}

}  // namespace

Checked<> check_attacker(const Asking& asking, const Unit& unit, Point target) {
  const UnitType& type = asking.rules.units[unit.type];
  if (type.attack == 0) return refuse(Message("empire-cannot-attack").term("unit", type.key));
  if (unit.moves == 0) return refuse("empire-no-moves");
  const bool on_land = asking.rules.terrains[asking.state.world[target].terrain].is_land();
  if (type.sails ? on_land : !can_enter(asking.rules, type.wheeled, asking.state.world[target])) {
    return refuse("empire-no-route");
  }
  if (is_afloat(asking.state, unit)) return refuse("empire-aboard");
  if (unit.attacked && best_defender(asking.rules, asking.state, target, unit.at) != nullptr) {
    return refuse("empire-already-attacked");
  }
  return {};
}

Checked<> check_engine(const Asking& asking, const Unit& unit) {
  if (!asking.rules.units[unit.type].engine) return refuse("empire-not-an-engine");
  if (is_afloat(asking.state, unit)) return refuse("empire-aboard");
  if (unit.attacked) return refuse("empire-already-attacked");
  if (unit.moves == 0) return refuse("empire-no-moves");
  return {};
}

Checked<> check(const Asking& asking, const Attack& command) {
  if (auto beside = check_beside(asking, command.units, command.target); !beside) return beside;
  const std::optional<PlayerId> rival = asking.view().rival_at(command.target);
  if (!rival) return refuse("empire-no-target");
  if (auto at_war = check_at_war(asking, *rival); !at_war) return at_war;
  return check_any(asking, command.units,
                   [&](const Unit& unit) { return check_attacker(asking, unit, command.target); });
}

void apply(const Acting& acting, const Attack& command) {
  const Asking asking{acting.rules, acting.state, acting.player};
  if (is_besieged(acting.rules, acting.state, command.target)) {
    return begin_assault(acting.rules, acting.state, army_of(asking, command), command.target);
  }
  for (const UnitId id : command.units) {
    if (!acting.view().rival_at(command.target)) return;
    // A sunken ship takes its cargo out of the list.
    if (!acting.state.units.contains(id)) continue;
    if (check_attacker(asking, acting.state.units[id], command.target)) {
      attack_tile(acting.rules, acting.state, id, command.target);
    }
  }
}

Checked<> check(const Asking& asking, const Bombard& command) {
  if (auto beside = check_beside(asking, command.units, command.target); !beside) return beside;
  const auto victim = bombard_victim(asking.rules, asking.state, command.target);
  if (!victim || victim == asking.player) return refuse("empire-nothing-to-bombard");
  if (auto at_war = check_at_war(asking, *victim); !at_war) return at_war;
  return check_any(asking, command.units,
                   [&](const Unit& unit) { return check_engine(asking, unit); });
}

void apply(const Acting& acting, const Bombard& command) {
  for (const UnitId id : command.units) {
    if (!bombard_victim(acting.rules, acting.state, command.target)) return;
    Unit& unit = acting.state.units[id];
    if (check_engine({acting.rules, acting.state, acting.player}, unit)) {
      bombard_tile(acting.rules, acting.state, unit, command.target);
    }
  }
}

Checked<> check(const Asking& asking, const Pillage& command) {
  const auto unit = own_unit(asking, command.unit);
  if (!unit) return pass_on(unit);
  const UnitType& type = asking.rules.units[(*unit)->type];
  if (!type.is_soldier()) return refuse(Message("empire-cannot-attack").term("unit", type.key));
  if ((*unit)->moves == 0) return refuse("empire-no-moves");
  const Tile& tile = asking.state.world[(*unit)->at];
  if (!tile.is_improved() || asking.state.city_at((*unit)->at) != nullptr) {
    return refuse("empire-nothing-to-pillage");
  }
  if (tile.owner && tile.owner != asking.player) return check_at_war(asking, *tile.owner);
  return {};
}

void apply(const Acting& acting, const Pillage& command) {
  Unit& unit = acting.state.units[command.unit];
  unit.set_activity(Activity::idle);
  unit.moves = std::max(0, unit.moves - acting.rules.land.road_steps_per_move);
  unit.moved = true;
  pillage(acting.rules, acting.state, unit.at);
}

Checked<> check(const Asking& asking, const DecideCapture& /*command*/) {
  if (!asking.state.capture) return refuse("empire-nothing-captured");
  return {};
}

void apply(const Acting& acting, const DecideCapture& command) {
  decide_capture(acting.rules, acting.state, command.keep);
}

Checked<> check(const Asking& asking, const DeclareWar& command) {
  return check_rival(asking, command.enemy);
}

void apply(const Acting& acting, const DeclareWar& command) {
  declare_war(acting.rules, acting.state, acting.player, command.enemy);
}

Checked<> check(const Asking& asking, const Expel& command) {
  if (auto rival = check_rival(asking, command.rival); !rival) return rival;
  if (trespassers(asking.state, asking.player, command.rival).empty()) {
    return refuse("empire-no-trespassers");
  }
  return {};
}

void apply(const Acting& acting, const Expel& command) {
  expel_trespassers(acting.rules, acting.state, acting.player, command.rival);
}

}  // namespace limes::empire
