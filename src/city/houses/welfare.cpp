#include "city/houses/welfare.hpp"

#include "city/houses/residents.hpp"
#include "city/time/calendar.hpp"
#include "city/work/markets.hpp"

namespace limes::city {
namespace {

/// Gives back the units eaten.
int eat(const Rules& rules, House& house) {
  const int kinds = rules.houses[house.level].needs.food_kinds;
  int eaten = 0;
  house.kinds_eaten = 0;
  for (const GoodId good : rules.goods.ids()) {
    if (house.kinds_eaten == kinds) break;
    if (!rules.goods[good].food || house.stock[good] == 0) continue;
    const int portion = count_of(house.residents) / rules.housing.residents_per_unit / kinds;
    const int units = std::min(portion, house.stock[good]);
    house.stock[good] -= units;
    if (house.stock[good] == 0) house.stir();
    eaten += units;
    ++house.kinds_eaten;
  }
  return eaten;
}

/// Rome sends the first of the foods.
void feed_from_rome(const Rules& rules, State& state, House& house) {
  int& units = house.stock[GoodId{0}];
  const int sent = std::max(0, full_larder(rules, house) - units);
  if (units == 0) house.stir();
  units += sent;
  state.tally.produced += sent;
}

}  // namespace

void eat_meals(const Rules& rules, State& state) {
  int eating = 0;
  int unfed = 0;
  for (Building& building : state.buildings) {
    if (!building.inhabited()) continue;
    House& house = *building.house;
    if (state.script.rome_feeds) feed_from_rome(rules, state, house);
    state.tally.consumed += eat(rules, house);
    if (!rules.houses[house.level].tent) ++eating;
    if (!is_fed(rules, house)) ++unfed;
  }
  if (unfed > 0 && 2 * unfed >= eating) ++state.annal.hungry_months;
}

void use_wares(const Rules& rules, State& state) {
  const int day = day_of_month(rules, state);
  if (day != 0 && day != rules.housing.days_between_wares) return;
  for (const BuildingId id : state.caches.houses) {
    House& house = *state.buildings[id].house;
    for (const GoodId ware : rules.houses[house.level].needs.wares) {
      if (house.stock[ware] == 0) continue;
      ++state.tally.consumed;
      if (--house.stock[ware] == 0) house.stir();
    }
  }
}

bool is_fed(const Rules& rules, const House& house) {
  return rules.houses[house.level].tent || house.kinds_eaten > 0;
}

int health_target(const Rules& rules, const State& state) {
  int healthy = 0;
  for (const Building& building : state.buildings) {
    if (!building.inhabited()) continue;
    const House& house = *building.house;
    const bool fed = is_fed(rules, house);
    const bool cared_for = house.served_until[rules.health.care] > today(rules, state);
    if (fed && cared_for) healthy += count_of(house.residents);
    if (fed != cared_for) healthy += count_of(house.residents) / rules.health.half_cared_divisor;
  }
  return percent(healthy, population(state));
}

void update_health(const Rules& rules, State& state) {
  const HealthRules& health = rules.health;
  if (population(state) < health.from_population) {
    state.health = health.start;
    return;
  }
  const int gap = health_target(rules, state) - state.health;
  state.health += std::clamp(gap, -health.monthly_change, health.monthly_change);
}

}  // namespace limes::city
