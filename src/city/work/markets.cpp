#include "city/work/markets.hpp"

#include "city/work/hauling.hpp"

namespace limes::city {
namespace {

/// A house buys for the level that it hopes to reach.
const Needs& needs_in_view(const Rules& rules, const House& house) {
  const LevelId next{house.level.value + 1};
  return rules.houses[rules.houses.contains(next) ? next : house.level].needs;
}

int larder_for(const Rules& rules, const House& house, int kinds) {
  return divide_up(count_of(house.residents) * rules.housing.months_of_supply,
                   rules.housing.residents_per_unit * kinds);
}

/// Takes the house's order out of the market, calling `hand_over(good, units)` for each part.
template <class HandOver>
void fill_order(const Rules& rules, const House& house, const Needs& needs, Stock& market,
                HandOver hand_over) {
  const auto top_up = [&](GoodId good, int full) {
    const int units = std::min(full - house.stock[good], market[good]);
    if (units <= 0) return false;
    market[good] -= units;
    hand_over(good, units);
    return true;
  };
  for (const GoodId ware : needs.wares) top_up(ware, rules.supply.ware_supply);

  int kinds = needs.food_kinds;
  if (kinds == 0) return;
  const int larder = larder_for(rules, house, kinds);
  for (const bool held : {true, false}) {
    for (const GoodId good : rules.goods.ids()) {
      if (!rules.goods[good].food) break;
      const int has = house.stock[good];
      if ((has > 0) != held) continue;
      // A kind that is running out and cannot be had must not keep another off the table.
      if ((has >= larder || top_up(good, larder)) && --kinds == 0) return;
    }
  }
}

void dispatch_buyer(const Rules& rules, State& state, Building& market) {
  for (const GoodId good : shopping_list(rules, state, *market.work)) {
    const auto sells_it = [&](BuildingId id, Depot depot) {
      return depot.offers.contains(good) &&
             steps_between(state.buildings[id].footprint, market.footprint) <
                 rules.supply.buyer_range;
    };
    const Role source = source_of(rules.goods[good]);
    if (auto errand = nearest_depot(state, Footing::garden, market.doors->exit, source, sells_it)) {
      return send_fetcher(rules, state, market, Task::fetch, good, std::move(*errand));
    }
  }
}

}  // namespace

int full_larder(const Rules& rules, const House& house) {
  const int kinds = needs_in_view(rules, house).food_kinds;
  return kinds == 0 ? 0 : larder_for(rules, house, kinds);
}

void sell_to(const Rules& rules, House& house, Workplace& market) {
  const Needs& needs = needs_in_view(rules, house);
  for (const GoodId ware : needs.wares) (*market.demand)[ware] = rules.supply.ware_choices;
  fill_order(rules, house, needs, market.stock, [&](GoodId good, int units) {
    if (house.stock[good] == 0) house.stir();
    house.stock[good] += units;
  });
}

int sales_along(const Rules& rules, const State& state, Stock market, const Route& route,
                const std::vector<std::uint8_t>& claimed) {
  int sold = 0;
  for (const BuildingId id : route.passed) {
    const Building& building = state.buildings[id];
    if (!building.inhabited() || claimed[id.index()] != 0) continue;
    const House& house = *building.house;
    fill_order(rules, house, needs_in_view(rules, house), market,
               [&](GoodId /*good*/, int units) { sold += units; });
  }
  return sold;
}

std::vector<GoodId> shopping_list(const Rules& rules, const State& state, const Workplace& market) {
  std::vector<GoodId> list;
  for (const GoodId id : rules.goods.ids()) {
    const Good& good = rules.goods[id];
    if (market.stock[id] >= good.market_wants || market.orders[id] == StoreOrder::refuse) continue;
    if (!good.food && ((*market.demand)[id] == 0 || is_stockpiled(state, id))) continue;
    if (loads_held(rules, state, source_of(good), id) > 0) list.push_back(id);
  }
  // Those that are low go by how low, and the rest in the order of the goods.
  std::ranges::sort(list, {}, [&](GoodId good) {
    return std::pair{std::min(market.stock[good], rules.supply.low_stock), good};
  });
  return list;
}

void dispatch_buyers(const Rules& rules, State& state) {
  for (const BuildingId id : all_of_role(state, Role::market)) {
    Building& market = state.buildings[id];
    Workplace& work = *market.work;
    if (work.hauler_out > 0 || work.workers == 0 || !market.doors) continue;
    dispatch_buyer(rules, state, market);
    for (int& choices : *work.demand) choices = std::max(0, choices - 1);
  }
}

}  // namespace limes::city
