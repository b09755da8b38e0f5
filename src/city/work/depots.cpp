#include "city/work/depots.hpp"

namespace limes::city {
namespace {

bool is_depot(Role role) {
  return is_store(role) || role == Role::workshop;
}

/// A warehouse's room is in its free bays, and in the last of those that hold the good.
int space_in_bays(const Rules& rules, int free_bays, int units) {
  const int bay = rules.supply.bay_loads * rules.supply.load;
  return (free_bays * bay + wrapped(-units, bay)) / rules.supply.load;
}

int within_limit(const Rules& rules, const Workplace& work, GoodId good, int space) {
  const std::optional<int> limit = limit_on(work, good);
  if (!limit) return space;
  return std::clamp(*limit - divide_up(work.stock[good], rules.supply.load), 0, space);
}

Depot depot_of(const Rules& rules, const Building& building) {
  const BuildingType& type = rules.buildings[building.type];
  const Workplace& work = *building.work;
  Depot depot{type.role};
  if (type.role == Role::workshop) {
    const GoodId input = *rules.goods[*type.produces].input;
    if (space_for(rules, building, input) > 0) depot.wants.add(input);
    return depot;
  }
  const bool has_bays = type.role == Role::warehouse;
  const int unused = has_bays ? type.bays - bays_used(rules, work.stock)
                              : (type.stores_food - units_in(work.stock)) / rules.supply.load;
  for (const GoodId good : rules.goods.ids()) {
    const int units = work.stock[good];
    if (units >= rules.supply.load) depot.offers.add(good);
    if (work.emptying || work.orders[good] == StoreOrder::refuse) continue;
    if (!can_store(rules, type, good)) continue;
    const int space = has_bays ? space_in_bays(rules, unused, units) : unused;
    if (space > 0 && within_limit(rules, work, good, space) > 0) depot.wants.add(good);
  }
  return depot;
}

void post_depot(const Rules& rules, Supply& supply, BuildingId id, Depot now) {
  const Depot before = std::exchange(supply.depots[id.index()], now);
  if (before.wants == now.wants) return;
  Guild& guild = supply.of(now.role == Role::none ? before.role : now.role);
  for (const GoodId good : rules.goods.ids()) {
    guild.wanting[good.index()] += int{now.wants.contains(good)} - int{before.wants.contains(good)};
  }
}

void count_units(Guild& guild, const Workplace& work, GoodId good, int units) {
  guild.held[good.index()] += units;
  if (!work.gets(good)) guild.spare[good.index()] += units;
}

}  // namespace

int capacity_in_loads(const Rules& rules, const BuildingType& type) {
  return type.bays * rules.supply.bay_loads + type.stores_food / rules.supply.load;
}

int bays_used(const Rules& rules, const Stock& stock) {
  const int bay = rules.supply.bay_loads * rules.supply.load;
  int bays = 0;
  for (const int units : stock) {
    if (units > 0) bays += divide_up(units, bay);
  }
  return bays;
}

std::optional<int> limit_on(const Workplace& store, GoodId good) {
  for (const StockLimit& limit : store.limits) {
    if (limit.good == good) return limit.loads;
  }
  return std::nullopt;
}

int space_for(const Rules& rules, const Building& building, GoodId good) {
  const BuildingType& type = rules.buildings[building.type];
  const Stock& stock = building.work->stock;
  const auto up_to = [&](int units) {
    return std::max(0, units - stock[good]) / rules.supply.load;
  };
  switch (type.role) {
    case Role::granary:
      return can_store(rules, type, good) ? (type.stores_food - units_in(stock)) / rules.supply.load
                                          : 0;
    case Role::warehouse:
      return space_in_bays(rules, type.bays - bays_used(rules, stock), stock[good]);
    case Role::workshop: return up_to(rules.supply.workshop_loads * rules.supply.load);
    case Role::barracks: return up_to(rules.war.barracks_loads * rules.supply.load);
    case Role::market: return up_to(rules.goods[good].market_holds);
    default: return 0;
  }
}

int room_for(const Rules& rules, const Building& building, GoodId good) {
  return within_limit(rules, *building.work, good, space_for(rules, building, good));
}

bool has_staff_to_accept(const Rules& rules, const Building& depot) {
  const BuildingType& type = rules.buildings[depot.type];
  if (!is_store(type.role)) return depot.work->workers > 0;
  return depot.work->workers * 100 >= rules.supply.staff_to_accept * type.posts;
}

bool accepts(const Rules& rules, const State& state, const Building& depot, GoodId good) {
  return state.caches.supply.depots[depot.id.index()].wants.contains(good) &&
         has_staff_to_accept(rules, depot);
}

void add_stock(const Rules& rules, State& state, Building& building, GoodId good, int units) {
  building.work->stock[good] += units;
  const Role role = role_of(rules, building);
  if (!is_depot(role)) return;
  count_units(state.caches.supply.of(role), *building.work, good, units);
  post_depot(rules, state.caches.supply, building.id, depot_of(rules, building));
}

void count_stock(const Rules& rules, State& state, const Building& building, int times) {
  const Role role = role_of(rules, building);
  if (!is_depot(role)) return;
  Supply& supply = state.caches.supply;
  for (const GoodId good : rules.goods.ids()) {
    count_units(supply.of(role), *building.work, good, times * building.work->stock[good]);
  }
  post_depot(rules, supply, building.id, times > 0 ? depot_of(rules, building) : Depot{});
}

void enrol(const Rules& rules, State& state, const Building& building, int times) {
  Supply& supply = state.caches.supply;
  supply.depots.resize(state.buildings.id_limit());
  const Role role = role_of(rules, building);
  if (role == Role::none) return;
  if (times > 0) supply.of(role).members.push_back(building.id);
  if (times < 0) std::erase(supply.of(role).members, building.id);
  if (is_depot(role)) supply.surveys.clear();
  count_stock(rules, state, building, times);
}

void take_from_warehouses(const Rules& rules, State& state, GoodId good, int loads) {
  int owed = loads * rules.supply.load;
  for (const BuildingId id : all_of_role(state, Role::warehouse)) {
    Building& warehouse = state.buildings[id];
    const int units = std::min(owed, warehouse.work->stock[good]);
    if (units == 0) continue;
    add_stock(rules, state, warehouse, good, -units);
    state.tally.consumed += units;
    owed -= units;
  }
}

}  // namespace limes::city
