#include "empire/units/bombardment.hpp"

#include "empire/cities/improvements.hpp"
#include "empire/land/jobs.hpp"
#include "empire/state/events.hpp"
#include "empire/units/combat.hpp"
#include "empire/units/strength.hpp"

namespace limes::empire {
namespace {

/// A shot never kills.
constexpr int least_hit_points_to_wound = 2;

bool shot_hits(const Rules& rules, State& state, const Unit& shooter, int defence) {
  const int force = rules.units[shooter.type].bombard * full_strength;
  return state.random.chance(force, force + defence);
}

bool has_walls_to_hit(const Rules& rules, const State& state, Point target) {
  const City* city = state.city_at(target);
  return city != nullptr && has_a(rules, *city, &Improvement::walls);
}

/// G-SIEGE-1: where walls are besieged, a hit breaks some of their cells and never removes them.
void strike_walls(const Rules& rules, State& state, const Unit& engine, City& city) {
  if (state.sieges) {
    state.wall_hits.push_back({city.id, engine.at});
  } else {
    remove_all(rules, city, &Improvement::walls);
  }
  notify(state, city.owner, Tone::bad, city.at,
         Message(state.sieges ? "empire-walls-breached" : "empire-walls-fell")
             .text("city", city.name));
}

bool shoot_at(const Rules& rules, State& state, const Unit& engine, Point target) {
  const bool walled = has_walls_to_hit(rules, state, target);
  if (walled && shot_hits(rules, state, engine, rules.war.walls_defence * full_strength)) {
    strike_walls(rules, state, engine, state.cities[*state.occupants[target].city]);
    return true;
  }
  // Walls that can never be removed must not shield the garrison for ever.
  if (walled && !state.sieges) return false;
  if (const Unit* best =
          best_defender(rules, state, target, engine.at, least_hit_points_to_wound)) {
    if (!shot_hits(rules, state, engine, defence_of(rules, state, *best, engine.at))) return false;
    --state.units[best->id].hit_points;
    notify(state, best->owner, Tone::bad, target,
           about(rules, state, engine.owner, "empire-bombarded")
               .term("unit", rules.units[best->type].key));
    return true;
  }
  if (walled || !shot_hits(rules, state, engine, rules.war.land_works_defence * full_strength)) {
    return false;
  }
  pillage(rules, state, target);
  return true;
}

}  // namespace

std::optional<PlayerId> bombard_victim(const Rules& rules, const State& state, Point target) {
  const std::optional<PlayerId> holder = state.holder_of(target);
  if (!holder) return state.world[target].is_improved() ? state.world[target].owner : std::nullopt;
  const bool harmful =
      has_walls_to_hit(rules, state, target) ||
      best_defender(rules, state, target, target, least_hit_points_to_wound) != nullptr;
  return harmful ? holder : std::nullopt;
}

void bombard_tile(const Rules& rules, State& state, Unit& engine, Point target) {
  spend_attack(rules, engine);
  const bool hit = shoot_at(rules, state, engine, target);
  witness(state, {.deed = Deed::bombard,
                  .unit = engine.id,
                  .type = engine.type,
                  .owner = engine.owner,
                  .from = engine.at,
                  .to = target,
                  .won = hit});
  notify(state, engine.owner, hit ? Tone::good : Tone::plain, target,
         Message(hit ? "empire-shot-hit" : "empire-shot-missed")
             .term("unit", rules.units[engine.type].key));
}

void give_cover(const Rules& rules, State& state, const Unit& defender, Unit& attacker) {
  if (attacker.hit_points < least_hit_points_to_wound) return;
  Unit* best = nullptr;
  int best_force = 0;
  for (const UnitId id : state.occupants[defender.at].units) {
    Unit& unit = state.units[id];
    const int force = rules.units[unit.type].bombard;
    if (id == defender.id || unit.carrier || unit.gave_cover || force <= best_force) continue;
    best = &unit;
    best_force = force;
  }
  if (best == nullptr) return;
  best->gave_cover = true;
  if (shot_hits(rules, state, *best, defence_of(rules, state, attacker, defender.at))) {
    --attacker.hit_points;
  }
}

void run_the_gauntlet(const Rules& rules, State& state, Unit& mover, Point to) {
  if (mover.hit_points < least_hit_points_to_wound) return;
  int force = 0;
  for (const Point at : state.world.shape.neighbours(mover.at)) {
    if (!state.world[at].fortress || state.world.shape.steps(at, to) != 1) continue;
    for (const UnitId id : state.occupants[at].units) {
      const Unit& guard = state.units[id];
      if (state.are_fighting(mover.owner, guard.owner)) {
        force = std::max(force, rules.units[guard.type].attack * full_strength);
      }
    }
  }
  if (force > 0 && state.random.chance(force, force + defence_of(rules, state, mover, mover.at))) {
    --mover.hit_points;
  }
}

}  // namespace limes::empire
