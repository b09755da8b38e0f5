#include "city/trade/deals.hpp"

#include "city/government/finance.hpp"
#include "city/time/calendar.hpp"
#include "city/work/depots.hpp"

namespace limes::city {
namespace {

int shifted_price(const Rules& rules, const State& state, GoodId good, int price,
                  int PriceChange::*change) {
  for (const PriceChange& one : state.region.price_changes) {
    if (one.good == good && one.month <= months_passed(rules, state)) price += one.*change;
  }
  return std::max(0, price);
}

int workshops_using(const Rules& rules, const State& state, GoodId good) {
  int working = 0;
  for (const BuildingId id : all_of_role(state, Role::workshop)) {
    const Building& workshop = state.buildings[id];
    const GoodId made = *rules.buildings[workshop.type].produces;
    if (rules.goods[made].input == good && workshop.work->workers > 0) ++working;
  }
  return working;
}

std::optional<GoodId> least_traded(const std::vector<Quota>& quotas, GoodMask allowed,
                                   GoodMask at_hand) {
  const Quota* least = nullptr;
  for (const Quota& quota : quotas) {
    if (!allowed.contains(quota.good) || !at_hand.contains(quota.good)) continue;
    if (!least || quota.traded < least->traded) least = &quota;
  }
  return least ? std::optional{least->good} : std::nullopt;
}

void count_deal(Visit& visit, std::vector<Quota>& quotas, GoodId good) {
  ++std::ranges::find(quotas, good, &Quota::good)->traded;
  if (visit.idle_days) visit.idle_days = 0;
}

void change_quota(const Rules& rules, State& state, const QuotaChange& change) {
  Partner& partner = state.region.partners[change.partner];
  for (std::vector<Quota>* quotas : {&partner.buys, &partner.sells}) {
    const auto quota = std::ranges::find(*quotas, change.good, &Quota::good);
    if (quota != quotas->end()) quota->loads = change.loads;
  }
  announce(state, Message("city-quota-changed")
                      .text("partner", partner.name)
                      .term("good", rules.goods[change.good].key)
                      .number("loads", change.loads));
}

}  // namespace

int import_price(const Rules& rules, const State& state, GoodId good) {
  return shifted_price(rules, state, good, rules.goods[good].import_price,
                       &PriceChange::import_change);
}

int export_price(const Rules& rules, const State& state, GoodId good) {
  const int price = shifted_price(rules, state, good, rules.goods[good].export_price,
                                  &PriceChange::export_change);
  return state.trade.exports_doubled ? 2 * price : price;
}

int import_limit(const Rules& rules, const State& state, GoodId good) {
  const TradeRules& trade = rules.trade;
  const Good& kind = rules.goods[good];
  if (kind.food || kind.ware) return band_value(trade.import_limit, state.caches.census.people);
  if (!kind.raw) return trade.material_limit;
  return trade.raw_limit + trade.raw_limit_per_workshop * workshops_using(rules, state, good);
}

const Quota* quota_for(const std::vector<Quota>& quotas, GoodId good) {
  const auto found = std::ranges::find(quotas, good, &Quota::good);
  return found == quotas.end() || found->loads == 0 ? nullptr : &*found;
}

GoodMask would_buy(const Rules& rules, const State& state, const Visit& visit) {
  const Partner& partner = state.region.partners[visit.partner];
  GoodMask goods;
  if (visit.bought >= carrier_of(rules, partner).loads) return goods;
  for (const Quota& quota : partner.buys) {
    const TradePolicy& policy = state.trade.policies[quota.good];
    if (policy.mode == TradeMode::exporting && !policy.stockpiled && quota.traded < quota.loads &&
        loads_held(rules, state, Role::warehouse, quota.good) > policy.reserve) {
      goods.add(quota.good);
    }
  }
  return goods;
}

GoodMask would_sell(const Rules& rules, const State& state, const Visit& visit) {
  const Partner& partner = state.region.partners[visit.partner];
  GoodMask goods;
  if (visit.sold >= carrier_of(rules, partner).loads || !can_spend(rules, state)) return goods;
  for (const Quota& quota : partner.sells) {
    const GoodId good = quota.good;
    if (state.trade.policies[good].mode == TradeMode::importing && quota.traded < quota.loads &&
        loads_held(rules, state, Role::warehouse, good) < import_limit(rules, state, good)) {
      goods.add(good);
    }
  }
  return goods;
}

std::optional<GoodId> buy_load(const Rules& rules, State& state, Visit& visit,
                               Building& warehouse) {
  std::vector<Quota>& quotas = state.region.partners[visit.partner].buys;
  const GoodMask held = state.caches.supply.depots[warehouse.id.index()].offers;
  const std::optional<GoodId> good = least_traded(quotas, would_buy(rules, state, visit), held);
  if (!good) return std::nullopt;
  add_stock(rules, state, warehouse, *good, -rules.supply.load);
  state.finance.this_year.exports += export_price(rules, state, *good);
  count_deal(visit, quotas, *good);
  ++visit.bought;
  return good;
}

std::optional<GoodId> next_sale(const Rules& rules, const State& state, const Visit& visit,
                                GoodMask wanted) {
  return least_traded(state.region.partners[visit.partner].sells, would_sell(rules, state, visit),
                      wanted);
}

void sell_load(const Rules& rules, State& state, Visit& visit, GoodId good) {
  state.finance.this_year.imports += import_price(rules, state, good);
  state.tally.produced += rules.supply.load;
  count_deal(visit, state.region.partners[visit.partner].sells, good);
  ++visit.sold;
}

void shift_terms(const Rules& rules, State& state) {
  const int month = months_passed(rules, state);
  for (const PriceChange& change : state.region.price_changes) {
    if (change.month != month) continue;
    const bool rose = change.import_change + change.export_change > 0;
    announce(state, Message(rose ? "city-price-rose" : "city-price-fell")
                        .term("good", rules.goods[change.good].key)
                        .number("import", import_price(rules, state, change.good))
                        .number("export", export_price(rules, state, change.good)));
  }
  for (const QuotaChange& change : state.region.quota_changes) {
    if (change.month == month) change_quota(rules, state, change);
  }
}

void reset_quotas(State& state) {
  for (Partner& partner : state.region.partners) {
    for (Quota& quota : partner.buys) quota.traded = 0;
    for (Quota& quota : partner.sells) quota.traded = 0;
  }
  state.trade.exports_doubled = false;
}

int wine_sources(const Rules& rules, const State& state, GoodId good) {
  const auto makes_it = [&](BuildingId id) {
    return rules.buildings[state.buildings[id].type].produces == good;
  };
  int sources = std::ranges::any_of(all_of_role(state, Role::workshop), makes_it) ? 1 : 0;
  if (state.trade.policies[good].mode != TradeMode::importing) return sources;
  for (const Partner& partner : state.region.partners) {
    if (partner.open && quota_for(partner.sells, good)) ++sources;
  }
  return sources;
}

}  // namespace limes::city
