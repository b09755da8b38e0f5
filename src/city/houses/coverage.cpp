#include "city/houses/coverage.hpp"

#include "city/houses/residents.hpp"

namespace limes::city {

int working_buildings(const State& state, TypeId type) {
  int working = 0;
  for (const BuildingId id : state.caches.by_type[type]) {
    const Building& building = state.buildings[id];
    if (!building.work || building.work->workers > 0) ++working;
  }
  return working;
}

Provision provision_of(const Rules& rules, const State& state) {
  constexpr std::int64_t everyone = 10'000'000;
  Provision provision(rules.services.size());
  const auto provide = [&](Id<Service> service, TypeId type) {
    const std::int64_t people =
        std::int64_t{rules.buildings[type].covers} * working_buildings(state, type);
    provision[service] = static_cast<int>(std::min(everyone, provision[service] + people));
  };
  for (const TypeId id : rules.buildings.ids()) {
    const BuildingType& type = rules.buildings[id];
    if (type.covers == 0) continue;
    if (type.patrol && type.patrol->service) provide(*type.patrol->service, id);
    if (!type.oracle) continue;
    for (const God& god : rules.gods) provide(god.service, id);
  }
  return provision;
}

int audience_of(const Rules& rules, const State& state, Id<Service> service) {
  const Audience audience = rules.services[service].audience;
  if (audience == Audience::everyone) return population(state);
  const Census& census = state.caches.census;
  return audience == Audience::school_age ? census.school_age : census.academy_age;
}

int coverage_of(const Rules& rules, const State& state, const Provision& provision,
                Id<Service> service) {
  return std::min(100, percent(provision[service], audience_of(rules, state, service)));
}

int entertainment_bonus(const Rules& rules, const State& state) {
  int coverages = 0;
  int venues = 0;
  for (const TypeId id : rules.buildings.ids()) {
    const BuildingType& type = rules.buildings[id];
    if (!type.venue) continue;
    ++venues;
    const std::int64_t seats = std::int64_t{type.covers} * working_buildings(state, id);
    const int people = population(state);
    coverages += percent(static_cast<int>(std::min<std::int64_t>(seats, people)), people);
  }
  return venues == 0 ? 0 : coverages / venues / rules.entertainment.bonus_divisor;
}

}  // namespace limes::city
