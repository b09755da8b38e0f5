#include "city/hazards/plague.hpp"

#include "city/government/ratings.hpp"
#include "city/houses/residents.hpp"
#include "city/layout/demolition.hpp"
#include "city/layout/layout.hpp"
#include "city/time/calendar.hpp"

namespace limes::city {
namespace {

/// Those without a doctor first, then tents, then any.
std::vector<BuildingId> houses_by_frailty(const Rules& rules, const State& state) {
  std::vector<BuildingId> homes = state.caches.houses;
  std::erase_if(homes, [&](BuildingId id) { return !state.buildings[id].inhabited(); });
  std::ranges::stable_sort(homes, {}, [&](BuildingId id) {
    const House& house = *state.buildings[id].house;
    if (house.served_until[rules.health.care] <= today(rules, state)) return 0;
    return rules.houses[house.level].tent ? 1 : 2;
  });
  return homes;
}

void burn_plague_houses(const Rules& rules, State& state, int toll) {
  const std::vector<BuildingId> homes = houses_by_frailty(rules, state);
  const Point first = state.buildings[homes.front()].footprint.corner();
  const std::size_t earlier_fires = state.fires.size();
  int dead = 0;
  for (const BuildingId id : homes) {
    if (dead >= toll) break;
    dead += count_of(state.buildings[id].house->residents);
    burn(rules, state, id);
  }
  for (std::size_t index = earlier_fires; index < state.fires.size(); ++index) {
    state.fires[index].spreads = false;
  }
  settle_layout(rules, state);
  announce(state, Tone::bad, Message("city-plague").number("people", dead), first);
}

}  // namespace

int plague_toll(const Rules& rules, const State& state, int sick) {
  for (const BuildingId id : state.caches.workplaces) {
    const Building& building = state.buildings[id];
    const std::optional<Patrol>& patrol = rules.buildings[building.type].patrol;
    if (patrol && patrol->service == rules.health.cure) sick -= building.work->workers;
  }
  return std::max(0, sick);
}

void risk_plague(const Rules& rules, State& state) {
  const HealthRules& health = rules.health;
  if (state.health >= health.plague_below) return;
  const int draw = std::exchange(state.religion.plague_sent, false)
                       ? 0
                       : state.random.below(health.plague_draws);
  if (draw > health.plague_below - state.health) return;

  const int share = health.sick_percent + state.random.below(health.sick_percent_spread);
  const int toll = plague_toll(rules, state, scaled(population(state), share, 100));
  change_rating(state.health, health.after_plague);
  if (toll == 0) return announce(state, Message("city-plague-checked"));
  state.annal.plague = true;
  burn_plague_houses(rules, state, toll);
}

}  // namespace limes::city
