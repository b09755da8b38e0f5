#include "city/view/trade_adviser.hpp"

#include "city/commands/economy.hpp"
#include "city/government/finance.hpp"
#include "city/trade/deals.hpp"
#include "city/trade/docks.hpp"
#include "city/trade/traders.hpp"
#include "city/work/depots.hpp"

namespace limes::city {
namespace {

std::vector<Industry> industries_making(const Rules& rules, const State& state, GoodId good) {
  std::vector<Industry> industries;
  for (const TypeId type : rules.buildings.ids()) {
    if (rules.buildings[type].produces != good) continue;
    const std::vector<BuildingId>& built = state.caches.by_type[type];
    if (built.empty() && state.charter.withheld.contains(type)) continue;
    Industry industry{type, count_of(built), 0, state.labour.shut_down.contains(type)};
    for (const BuildingId id : built) industry.working += sign(state.buildings[id].work->workers);
    industries.push_back(industry);
  }
  return industries;
}

GoodReport good_report(const Rules& rules, const State& state, GoodId good) {
  GoodReport report{.good = good,
                    .in_warehouses = loads_held(rules, state, Role::warehouse, good),
                    .in_granaries = loads_held(rules, state, Role::granary, good),
                    .import_limit = import_limit(rules, state, good),
                    .import_price = import_price(rules, state, good),
                    .export_price = export_price(rules, state, good),
                    .policy = state.trade.policies[good],
                    .industries = industries_making(rules, state, good)};
  for (const Partner& partner : state.region.partners) {
    report.can_import = report.can_import || (partner.open && quota_for(partner.sells, good));
    report.can_export = report.can_export || (partner.open && quota_for(partner.buys, good));
  }
  return report;
}

std::optional<Message> route_trouble(const Rules& rules, const State& state,
                                     const Partner& partner) {
  if (const int days = days_stopped(rules, state, partner); days > 0) {
    return Message("city-route-stopped").text("partner", partner.name).number("days", days);
  }
  const auto serves_ships = [&](BuildingId id) {
    return state.buildings[id].work->workers > 0 && ships_can_reach(state, state.buildings[id]);
  };
  if (partner.by_sea && std::ranges::none_of(all_of_role(state, Role::dock), serves_ships)) {
    return Message("city-route-needs-dock").text("partner", partner.name);
  }
  return std::nullopt;
}

RouteReport route_report(const Rules& rules, const State& state, int index) {
  RouteReport report{state.region.partners[index], traders_about(state, index)};
  if (report.partner.open) {
    report.trouble = route_trouble(rules, state, report.partner);
  } else if (const Checked<int> cost = check_one(rules, state, OpenRoute{index}); !cost) {
    report.refusal = cost.error();
  }
  return report;
}

int makers_of(const GoodReport& report) {
  int working = 0;
  for (const Industry& industry : report.industries) working += industry.working;
  return working;
}

/// What the open routes would still take this year.
int quota_left(const State& state, GoodId good) {
  int loads = 0;
  for (const Partner& partner : state.region.partners) {
    const Quota* quota = partner.open ? quota_for(partner.buys, good) : nullptr;
    if (quota) loads += std::max(0, quota->loads - quota->traded);
  }
  return loads;
}

std::optional<Message> advice_on(const Rules& rules, const State& state,
                                 const std::vector<GoodReport>& all, const GoodReport& report) {
  const Good& good = rules.goods[report.good];
  const auto say = [&](std::string_view id) { return Message(id).term("good", good.key); };
  const TradeMode mode = report.policy.mode;
  if (good.input && makers_of(report) > 0) {
    const GoodReport& input = all[good.input->index()];
    const bool imported = input.can_import && input.policy.mode == TradeMode::importing;
    if (makers_of(input) == 0 && input.in_warehouses == 0 && !imported) {
      return Message("city-trade-needs-input").term("good", rules.goods[input.good].key);
    }
  }
  if (mode == TradeMode::importing && !report.can_import) return say("city-trade-no-seller");
  if (mode == TradeMode::none && report.can_export && !good.food &&
      report.in_warehouses + makers_of(report) > 0) {
    return say("city-trade-could-export").number("price", report.export_price);
  }
  if (mode != TradeMode::exporting) return std::nullopt;
  if (!report.can_export) return say("city-trade-no-buyer");
  if (report.policy.stockpiled) return say("city-trade-stockpiled");
  if (quota_left(state, report.good) == 0) return say("city-trade-quota-met");
  if (report.in_warehouses + makers_of(report) == 0) return say("city-trade-none-made");
  return std::nullopt;
}

/// The closed route that would pay most in a year for what the town makes, or could.
std::optional<Message> route_to_open(const State& state, const std::vector<GoodReport>& goods) {
  const Partner* best = nullptr;
  std::int64_t most = 0;
  for (const Partner& partner : state.region.partners) {
    if (partner.open) continue;
    std::int64_t worth = 0;
    for (const Quota& quota : partner.buys) {
      const GoodReport& good = goods[quota.good.index()];
      if (!good.industries.empty()) worth += std::int64_t{quota.loads} * good.export_price;
    }
    if (worth <= most) continue;
    best = &partner;
    most = worth;
  }
  if (!best) return std::nullopt;
  return Message("city-trade-open-route")
      .text("partner", best->name)
      .number("cost", best->opening_cost)
      .number("worth", static_cast<int>(std::min<std::int64_t>(most, most_treasure)));
}

std::vector<Warning> trade_advice(const Rules& rules, const State& state,
                                  const TradeReport& report) {
  std::vector<Warning> advice;
  const auto add = [&](const std::optional<Message>& line) {
    if (line) advice.push_back({*line});
  };
  const std::vector<BuildingId>& warehouses = all_of_role(state, Role::warehouse);
  const auto is_full = [&](BuildingId id) {
    const Building& warehouse = state.buildings[id];
    return bays_used(rules, warehouse.work->stock) == rules.buildings[warehouse.type].bays;
  };
  if (report.routes.empty()) {
    add(Message("city-trade-no-partners"));
  } else if (warehouses.empty()) {
    add(Message("city-trade-needs-warehouse"));
  }
  if (!warehouses.empty() && std::ranges::all_of(warehouses, is_full)) {
    add(Message("city-trade-warehouses-full"));
  }
  for (const RouteReport& route : report.routes) add(route.trouble);
  for (const GoodReport& good : report.goods) add(advice_on(rules, state, report.goods, good));
  add(route_to_open(state, report.goods));
  if (advice.empty()) add(Message("city-trade-well"));
  return advice;
}

}  // namespace

TradeReport trade_report(const Rules& rules, const State& state) {
  TradeReport report;
  for (const GoodId good : rules.goods.ids()) {
    report.goods.push_back(good_report(rules, state, good));
  }
  for (int index = 0; index < count_of(state.region.partners); ++index) {
    report.routes.push_back(route_report(rules, state, index));
  }
  report.advice = trade_advice(rules, state, report);
  return report;
}

}  // namespace limes::city
