#include "city/work/production.hpp"

#include "city/time/calendar.hpp"
#include "city/work/hauling.hpp"

namespace limes::city {
namespace {

/// How many times their usual rate the farms grow at (C-GOD-8).
int farms_pace(const Rules& rules, const State& state) {
  const int day = today(rules, state);
  if (day < state.harvest.blighted_until) return 0;
  return day < state.harvest.blessed_until ? rules.religion.blessed_pace : 1;
}

int usual_progress(const Rules& rules, const State& state, const Building& producer) {
  const Good& good = rules.goods[*rules.buildings[producer.type].produces];
  return good.loads_per_decade.in(state.climate) * producer.work->workers;
}

/// True when a load has left the building.
bool work_on_load(const Rules& rules, State& state, Building& producer, int pace) {
  const BuildingType& type = rules.buildings[producer.type];
  Workplace& work = *producer.work;
  const int needed = progress_for_load(rules, type);
  if (work.progress < needed) work.progress += pace * usual_progress(rules, state, producer);
  if (work.progress < needed || work.hauler_out > 0 || !producer.doors) return false;

  work.progress = rules.supply.keeps_remainder ? work.progress - needed : 0;
  state.tally.produced += rules.supply.load;
  send_carter(rules, state, producer, *type.produces,
              best_taker(rules, state, producer.doors->exit, *type.produces));
  return true;
}

/// C-PROD-3.
void run_workshop(const Rules& rules, State& state, Building& workshop) {
  const Workplace& work = *workshop.work;
  const GoodId input = *rules.goods[*rules.buildings[workshop.type].produces].input;
  if (work.stock[input] >= rules.supply.load && work_on_load(rules, state, workshop, 1)) {
    add_stock(rules, state, workshop, input, -rules.supply.load);
    state.tally.consumed += rules.supply.load;
  }
  if (work.supplier_out > 0 || !workshop.doors || !accepts(rules, state, workshop, input)) return;
  if (auto errand = nearest_giver(rules, state, workshop.doors->exit, input)) {
    send_fetcher(rules, state, workshop, Task::supply, input, std::move(*errand));
  }
}

}  // namespace

int progress_for_load(const Rules& rules, const BuildingType& type) {
  const int days_per_decade = 10 * rules.time.months_per_year * rules.time.days_per_month;
  return days_per_decade * type.posts;
}

int daily_progress(const Rules& rules, const State& state, const Building& producer) {
  const int pace = role_of(rules, producer) == Role::farm ? farms_pace(rules, state) : 1;
  return pace * usual_progress(rules, state, producer);
}

int ripeness_of(const Rules& rules, const Building& producer) {
  const int needed = progress_for_load(rules, rules.buildings[producer.type]);
  return std::min(100, percent(producer.work->progress, needed));
}

void produce(const Rules& rules, State& state) {
  const int pace = farms_pace(rules, state);
  for (const BuildingId id : all_of_role(state, Role::farm)) {
    work_on_load(rules, state, state.buildings[id], pace);
  }
  for (const BuildingId id : all_of_role(state, Role::pit)) {
    work_on_load(rules, state, state.buildings[id], 1);
  }
  for (const BuildingId id : all_of_role(state, Role::workshop)) {
    run_workshop(rules, state, state.buildings[id]);
  }
}

}  // namespace limes::city
