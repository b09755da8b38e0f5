#include "city/state/economy_checks.hpp"

#include "city/time/calendar.hpp"
#include "city/work/depots.hpp"

namespace limes::city {
namespace {

constexpr int last_month = 1'000'000;
constexpr int most_price_change = 10'000;
constexpr int most_loads = 10'000;

void check_quotas(const std::vector<Quota>& quotas, Faults& faults) {
  IdSet<Good> named;
  for (const Quota& quota : quotas) {
    faults.expect(named.add(quota.good), quota.good, "is named twice");
    faults.within(quota.loads, 0, most_loads);
    faults.within(quota.traded, 0, most_loads);
  }
}

void check_stock(const Rules& rules, const BuildingType& type, const Workplace& work,
                 Faults& faults) {
  faults.expect(work.demand.has_value() == (type.role == Role::market), work.demand,
                "goes with a market, and nothing else");
  for (const StockLimit& limit : work.limits) {
    faults.within(limit.loads, 0, capacity_in_loads(rules, type));
  }
  if (work.demand) {
    for (const int& choices : *work.demand) faults.within(choices, 0, rules.supply.ware_choices);
  }
  if (!is_store(type.role)) return;
  const bool fits = type.role == Role::granary ? units_in(work.stock) <= type.stores_food
                                               : bays_used(rules, work.stock) <= type.bays;
  faults.expect(fits, work.stock, "is more than it can hold");
  for (const GoodId good : rules.goods.ids()) {
    faults.expect(work.stock[good] == 0 || can_store(rules, type, good), work.stock[good],
                  "is not a food");
  }
}

void check_quarters(const State& state, const BuildingType& type, const Building& building,
                    Faults& faults) {
  if (building.annex) {
    const Building* other = state.buildings.find(*building.annex);
    faults.expect(other && other != &building && other->annex == building.id && !building.house,
                  building.annex, "is not joined to it in return");
  }
  const bool matches = building.garrison.has_value() == type.quarters.has_value();
  if (!faults.expect(matches, building, "does not match its type") || !type.quarters) return;
  faults.within(building.garrison->men, 0, type.quarters->places);
  faults.within(building.garrison->trained, 0, building.garrison->men);
  faults.within(building.garrison->idle_until, 0, last_tick);
}

void check_visits(const Rules& rules, const State& state, Faults& faults) {
  const auto traders = std::ranges::count(state.walkers, Task::trade, &Walker::task);
  faults.expect(traders == count_of(state.trade.visits), state.trade.visits,
                "differs from the traders on the map");
  for (const Visit& visit : state.trade.visits) {
    faults.within(visit.partner, 0, count_of(state.region.partners) - 1);
    faults.within(visit.bought, 0, most_loads);
    faults.within(visit.sold, 0, most_loads);
    if (visit.idle_days) faults.within(*visit.idle_days, 0, last_month);
    const Building* dock = visit.dock ? state.buildings.find(*visit.dock) : nullptr;
    faults.expect(!dock || role_of(rules, *dock) == Role::dock, visit.dock, "is not a dock");
  }
}

void check_war(const Rules& rules, const State& state, Faults& faults) {
  const War& war = state.war;
  for (const Attack& attack : war.attacks) {
    faults.expect(state.bounds().contains(attack.entry), attack.entry, "is off the map");
    faults.within(attack.men, 1, std::max(rules.war.most_invaders, most_loads));
  }
  if (war.emperor_due) faults.within(*war.emperor_due, 0, last_tick);
  faults.within(war.emperors_attacks, 0, last_tick);
  faults.within(war.repelled, 0, last_tick);
}

}  // namespace

void check_region(const Rules& rules, const Region& region, Rect map, Faults& faults) {
  for (const Partner& partner : region.partners) {
    faults.within(partner.opening_cost, 0, 1'000'000);
    faults.within(partner.days_waited, 0, last_month);
    check_quotas(partner.buys, faults);
    check_quotas(partner.sells, faults);
  }
  faults.expect(region.price_changes.size() <= 1000, region.price_changes, "has too many lines");
  for (const PriceChange& change : region.price_changes) {
    faults.within(change.month, 0, last_month);
    faults.within(change.import_change, -most_price_change, most_price_change);
    faults.within(change.export_change, -most_price_change, most_price_change);
  }
  for (const QuotaChange& change : region.quota_changes) {
    faults.within(change.month, 1, last_month);
    faults.within(change.partner, 0, count_of(region.partners) - 1);
    faults.within(change.loads, 0, most_loads);
  }
  for (const FishingGround& ground : region.fishing_grounds) {
    faults.expect(map.contains(ground.at), ground.at, "is off the map");
    faults.within(ground.caught, 0, ground.loads.value_or(rules.fishing.ground_loads));
  }
  for (const Invasion& invasion : region.invasions) {
    faults.within(invasion.month, 1, last_month);
    faults.within(invasion.size, 0, most_loads);
    faults.expect(!invasion.entry || map.contains(*invasion.entry), invasion.entry,
                  "is off the map");
  }
}

bool is_fit_for_errand(const Rules& rules, const State& state, const Walker& walker) {
  const Building* home = walker.home ? state.buildings.find(*walker.home) : nullptr;
  const Building* goal = walker.goal ? state.buildings.find(*walker.goal) : nullptr;
  if (walker.task == Task::enlist) return !walker.home && (!goal || goal->garrison);
  if (goal && !is_store(role_of(rules, *goal)) && role_of(rules, *goal) != Role::workshop) {
    return false;
  }
  if (walker.task == Task::trade) {
    return !walker.home &&
           std::ranges::count(state.trade.visits, walker.serial, &Visit::walker) == 1;
  }
  if (!walker.home || (home && !home->work)) return false;
  return walker.task != Task::fish || !home || role_of(rules, *home) == Role::wharf;
}

void check_economy(const Rules& rules, const State& state, Faults& faults) {
  check_region(rules, state.region, state.bounds(), faults);
  for (const Building& building : state.buildings) {
    const BuildingType& type = rules.buildings[building.type];
    if (building.work) check_stock(rules, type, *building.work, faults);
    check_quarters(state, type, building, faults);
  }
  for (const TradePolicy& policy : state.trade.policies) {
    faults.within(policy.reserve, 0, rules.trade.most_reserve);
  }
  faults.within(state.trade.land_stopped_until, 0, last_tick);
  faults.within(state.trade.sea_stopped_until, 0, last_tick);
  check_visits(rules, state, faults);
  check_war(rules, state, faults);
}

}  // namespace limes::city
