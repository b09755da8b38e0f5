#include "city/commands/economy.hpp"

#include "city/commands/ranges.hpp"
#include "city/government/finance.hpp"
#include "city/trade/deals.hpp"
#include "city/work/depots.hpp"

namespace limes::city {
namespace {

Checked<int> free_if_store(const Rules& rules, const State& state, BuildingId id) {
  const Building* store = state.buildings.find(id);
  if (!store || !is_store(role_of(rules, *store))) return refuse("city-not-a-store");
  return 0;
}

Checked<int> free_if_stored(const Rules& rules, const State& state, BuildingId id, GoodId good) {
  if (Checked<int> found = free_if_store(rules, state, id); !found) return found;
  if (!rules.goods.contains(good)) return refuse("city-unknown-good");
  if (!can_store(rules, rules.buildings[state.buildings[id].type], good)) {
    return refuse("city-not-a-food");
  }
  return 0;
}

template <class Change>
void change_orders(const Rules& rules, State& state, BuildingId id, Change change) {
  Building& store = state.buildings[id];
  count_stock(rules, state, store, -1);
  change(*store.work);
  count_stock(rules, state, store, 1);
}

}  // namespace

Checked<int> check_one(const Rules& rules, const State& /*state*/, const ShutIndustry& order) {
  if (!rules.buildings.contains(order.building) || !rules.buildings[order.building].produces) {
    return refuse("city-not-an-industry");
  }
  return 0;
}

void apply_one(const Rules& /*rules*/, State& state, const ShutIndustry& order) {
  state.labour.shut_down.remove(order.building);
  if (order.shut) state.labour.shut_down.add(order.building);
}

Checked<int> check_one(const Rules& rules, const State& state, const OrderStore& order) {
  return free_if_stored(rules, state, order.store, order.good);
}

void apply_one(const Rules& rules, State& state, const OrderStore& order) {
  change_orders(rules, state, order.store,
                [&](Workplace& work) { work.orders[order.good] = order.order; });
}

Checked<int> check_one(const Rules& rules, const State& state, const LimitStore& order) {
  if (Checked<int> found = free_if_stored(rules, state, order.store, order.good); !found) {
    return found;
  }
  const BuildingType& type = rules.buildings[state.buildings[order.store].type];
  return free_if_within(order.loads.value_or(0), 0, capacity_in_loads(rules, type));
}

void apply_one(const Rules& rules, State& state, const LimitStore& order) {
  change_orders(rules, state, order.store, [&](Workplace& work) {
    std::erase_if(work.limits, [&](const StockLimit& limit) { return limit.good == order.good; });
    if (order.loads) work.limits.push_back({order.good, *order.loads});
  });
}

Checked<int> check_one(const Rules& rules, const State& state, const EmptyStore& order) {
  return free_if_store(rules, state, order.store);
}

void apply_one(const Rules& rules, State& state, const EmptyStore& order) {
  change_orders(rules, state, order.store,
                [&](Workplace& work) { work.emptying = order.emptying; });
}

Checked<int> check_one(const Rules& rules, const State& state, const SwitchMarket& order) {
  const Building* market = state.buildings.find(order.market);
  if (!market || role_of(rules, *market) != Role::market) return refuse("city-not-a-market");
  if (!rules.goods.contains(order.good)) return refuse("city-unknown-good");
  if (!rules.goods[order.good].at_market()) return refuse("city-not-sold-at-market");
  return 0;
}

void apply_one(const Rules& /*rules*/, State& state, const SwitchMarket& order) {
  state.buildings[order.market].work->orders[order.good] =
      order.on ? StoreOrder::accept : StoreOrder::refuse;
}

Checked<int> check_one(const Rules& rules, const State& state, const OpenRoute& order) {
  const std::vector<Partner>& partners = state.region.partners;
  if (order.partner < 0 || order.partner >= count_of(partners)) return refuse("city-unknown-route");
  if (partners[order.partner].open) return refuse("city-route-already-open");
  if (!can_spend(rules, state)) return refuse("city-no-credit");
  return partners[order.partner].opening_cost;
}

void apply_one(const Rules& /*rules*/, State& state, const OpenRoute& order) {
  Partner& partner = state.region.partners[order.partner];
  partner.open = true;
  state.finance.this_year.building += partner.opening_cost;
}

Checked<int> check_one(const Rules& rules, const State& state, const SetTrade& order) {
  if (!rules.goods.contains(order.good)) return refuse("city-unknown-good");
  const bool importing = order.mode == TradeMode::importing;
  const auto deals_in_it = [&](const Partner& partner) {
    return quota_for(importing ? partner.sells : partner.buys, order.good) != nullptr;
  };
  if (order.mode != TradeMode::none && std::ranges::none_of(state.region.partners, deals_in_it)) {
    return refuse(Message(importing ? "city-nobody-sells" : "city-nobody-buys")
                      .term("good", rules.goods[order.good].key));
  }
  return free_if_within(order.reserve, 0, rules.trade.most_reserve);
}

void apply_one(const Rules& /*rules*/, State& state, const SetTrade& order) {
  TradePolicy& policy = state.trade.policies[order.good];
  policy.mode = order.mode;
  policy.reserve = order.reserve;
}

Checked<int> check_one(const Rules& rules, const State& /*state*/, const Stockpile& order) {
  if (!rules.goods.contains(order.good)) return refuse("city-unknown-good");
  return 0;
}

void apply_one(const Rules& /*rules*/, State& state, const Stockpile& order) {
  state.trade.policies[order.good].stockpiled = order.on;
}

}  // namespace limes::city
