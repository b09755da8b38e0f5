#include "city/work/markets.hpp"

#include "city/houses/needs.hpp"

namespace limes::city {
namespace {

/// A house buys for the level that it hopes to reach.
int kinds_wanted(const Rules& rules, const House& house) {
  return rules.houses[next_level(rules, house).value_or(house.level)].needs.food_kinds;
}

/// Takes the house's order out of the market, calling `hand_over(good, units)` for each food.
template <class HandOver>
void fill_order(const Rules& rules, const House& house, Stock& market, HandOver hand_over) {
  int kinds = kinds_wanted(rules, house);
  const int larder = full_larder(rules, house);
  for (const bool held : {true, false}) {
    for (const GoodId good : rules.goods.ids()) {
      if (kinds == 0) return;
      const int has = house.stock[good];
      if (!rules.goods[good].food || (has > 0) != held) continue;
      const int units = std::clamp(larder - has, 0, market[good]);
      // A kind that is running out and cannot be had must not keep another off the table.
      if (units == 0 && has < larder) continue;
      --kinds;
      market[good] -= units;
      hand_over(good, units);
    }
  }
}

}  // namespace

int full_larder(const Rules& rules, const House& house) {
  const int kinds = kinds_wanted(rules, house);
  if (kinds == 0) return 0;
  return divide_up(count_of(house.residents) * rules.housing.months_of_supply,
                   rules.housing.residents_per_unit * kinds);
}

void sell_to(const Rules& rules, House& house, Stock& market) {
  fill_order(rules, house, market, [&](GoodId good, int units) { house.stock[good] += units; });
}

int sales_along(const Rules& rules, const State& state, Stock market, const Route& route,
                const std::vector<bool>& claimed) {
  int sold = 0;
  for (const BuildingId id : route.passed) {
    const Building& building = state.buildings[id];
    if (!building.inhabited() || claimed[id.index()]) continue;
    fill_order(rules, *building.house, market, [&](GoodId /*good*/, int units) { sold += units; });
  }
  return sold;
}

std::vector<GoodId> shopping_list(const Rules& rules, const Stock& market) {
  std::vector<GoodId> list;
  for (const GoodId good : rules.goods.ids()) {
    if (rules.goods[good].food && market[good] < rules.goods[good].market_wants)
      list.push_back(good);
  }
  // Those that are low go by how low, and the rest in the order of the goods.
  std::ranges::stable_sort(
      list, {}, [&](GoodId good) { return std::min(market[good], rules.supply.low_stock); });
  return list;
}

}  // namespace limes::city
