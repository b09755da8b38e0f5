#include "city/work/production.hpp"

#include "city/work/hauling.hpp"

namespace limes::city {

int progress_for_load(const Rules& rules, const BuildingType& type) {
  const int days_per_decade = 10 * rules.time.months_per_year * rules.time.days_per_month;
  return days_per_decade * type.posts;
}

int ripeness_of(const Rules& rules, const Building& producer) {
  const int needed = progress_for_load(rules, rules.buildings[producer.type]);
  return std::min(100, percent(producer.work->progress, needed));
}

void produce(const Rules& rules, State& state) {
  for (Building& building : state.buildings) {
    if (!building.work) continue;
    const BuildingType& type = rules.buildings[building.type];
    if (!type.produces) continue;

    Workplace& work = *building.work;
    const int needed = progress_for_load(rules, type);
    const int rate = rules.goods[*type.produces].loads_per_decade.in(state.climate);
    if (work.progress < needed) work.progress += rate * work.workers;
    if (work.progress < needed || work.hauler_out || !building.doors) continue;

    work.progress = rules.supply.keeps_remainder ? work.progress - needed : 0;
    state.tally.produced += rules.supply.load;
    send_carter(rules, state, building, *type.produces);
  }
}

}  // namespace limes::city
