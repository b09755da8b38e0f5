#include "empire/barbarians/barbarians.hpp"
#include "empire/state/events.hpp"
#include "empire/units/combat.hpp"
#include "empire/units/movement.hpp"
#include "empire/units/roster.hpp"

// A full camp sends out a raider, who makes straight for the nearest city and fights all it meets.
namespace limes::empire {
namespace {

std::optional<Point> prey_near(const Rules& rules, const State& state, Point from) {
  std::optional<Point> nearest;
  int least_steps = rules.barbarians.raid_steps + 1;
  for (const City& city : state.cities) {
    const int steps = state.world.shape.steps(from, city.at);
    if (steps >= least_steps) continue;
    nearest = city.at;
    least_steps = steps;
  }
  return nearest;
}

std::optional<Point> victim_beside(const Rules& rules, const State& state, const Unit& raider) {
  for (const Point next : state.world.shape.neighbours(raider.at)) {
    const bool reachable = can_enter(rules, rules.units[raider.type].wheeled, state.world[next]);
    if (reachable && state.holder_of(next).value_or(raider.owner) != raider.owner) return next;
  }
  return std::nullopt;
}

std::optional<Point> step_toward(const Rules& rules, const State& state, const Unit& raider,
                                 Point goal) {
  const auto remoteness = [&](Point at) {
    const Point offset = state.world.shape.offset(at, goal);
    return offset.x * offset.x + offset.y * offset.y;
  };
  std::optional<Point> best;
  for (const Point next : state.world.shape.neighbours(raider.at)) {
    if (can_stand(rules, state, raider, next) &&
        remoteness(next) < remoteness(best.value_or(raider.at))) {
      best = next;
    }
  }
  return best;
}

/// One step or one attack. False when the raider's turn is over.
bool raid(const Rules& rules, State& state, UnitId id) {
  const Unit& raider = state.units[id];
  const bool in_camp = state.world[raider.at].camp;
  if (in_camp && count_of(state.occupants[raider.at].units) < rules.barbarians.camp_size) {
    return false;
  }
  if (const auto victim = victim_beside(rules, state, raider)) {
    attack_tile(rules, state, id, *victim);
    return false;
  }
  const std::optional<Point> prey = prey_near(rules, state, raider.at);
  const std::optional<Point> step = prey ? step_toward(rules, state, raider, *prey) : std::nullopt;
  if (!step) {
    // With nowhere to go, a band away from its camp drifts apart.
    if (!in_camp) remove_unit(rules, state, id);
    return false;
  }
  take_step(rules, state, id, *step);
  return state.units[id].moves > 0;
}

}  // namespace

void play_barbarians(const Rules& rules, State& state) {
  if (!state.barbarians || state.turn == 0) return;
  for (const UnitId id : state.units.ids()) {
    const Unit* unit = state.units.find(id);
    if (unit == nullptr || unit->owner != state.barbarians) continue;
    while (raid(rules, state, id)) continue;
  }
}

void loot_city(const Rules& rules, State& state, UnitId raider, const City& city) {
  int& gold = state.players[city.owner].gold;
  const int loot = scaled(gold, rules.barbarians.loot_percent, 100);
  gold -= loot;
  notify(state, city.owner, Tone::bad, city.at,
         Message("empire-looted").text("city", city.name).number("gold", loot));
  remove_unit(rules, state, raider);
}

}  // namespace limes::empire
