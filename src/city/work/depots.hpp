#pragma once

#include "city/state/state.hpp"

/// What stores and workshops hold and have room for. Their stock changes only through here.
namespace limes::city {

inline Role role_of(const Rules& rules, const Building& building) {
  return rules.buildings[building.type].role;
}

/// In build order.
inline const std::vector<BuildingId>& all_of_role(const State& state, Role role) {
  return state.caches.supply.of(role).members;
}

/// In all the granaries, warehouses or workshops together.
inline int loads_held(const Rules& rules, const State& state, Role role, GoodId good) {
  return state.caches.supply.of(role).held[good.index()] / rules.supply.load;
}

inline int loads_in_warehouses(const Rules& rules, const State& state, GoodId good) {
  return loads_held(rules, state, Role::warehouse, good);
}

inline bool is_stockpiled(const State& state, GoodId good) {
  return state.trade.policies[good].stockpiled;
}

/// C-STORE-1: whether a store of this type is made for the good.
inline bool can_store(const Rules& rules, const BuildingType& type, GoodId good) {
  return type.role == Role::warehouse || (type.role == Role::granary && rules.goods[good].food);
}

/// The loads that a store holds when it is full.
int capacity_in_loads(const Rules& rules, const BuildingType& type);

/// The bays that a warehouse with this stock has in use.
int bays_used(const Rules& rules, const Stock& stock);

std::optional<int> limit_on(const Workplace& store, GoodId good);

/// The whole loads that would fit into a building, whatever its orders.
int space_for(const Rules& rules, const Building& building, GoodId good);

/// The same, within a store's limit for the good.
int room_for(const Rules& rules, const Building& building, GoodId good);

/// C-STORE-2.
bool has_staff_to_accept(const Rules& rules, const Building& depot);

/// Whether a store or workshop would take one more load now.
bool accepts(const Rules& rules, const State& state, const Building& depot, GoodId good);

/// Below 0 it takes away.
void add_stock(const Rules& rules, State& state, Building& building, GoodId good, int units);

/// They count as consumed. There must be so many.
void take_from_warehouses(const Rules& rules, State& state, GoodId good, int loads);

/// Puts a building's stock and orders into the caches, or with `times` −1 takes them out.
void count_stock(const Rules& rules, State& state, const Building& building, int times);

/// The same for a building that comes or goes.
void enrol(const Rules& rules, State& state, const Building& building, int times);

}  // namespace limes::city
