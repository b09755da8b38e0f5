#pragma once

#include "city/view/snapshot.hpp"

namespace limes::city {

struct Industry {
  TypeId building;
  int built = 0;
  int working = 0;
  bool shut = false;
};
LIMES_FIELDS(Industry, building, built, working, shut)

struct GoodReport {
  GoodId good;
  int in_warehouses = 0;  ///< In loads, like the rest.
  int in_granaries = 0;
  int import_limit = 0;
  int import_price = 0;
  int export_price = 0;
  bool can_import = false;  ///< An open route sells it.
  bool can_export = false;
  TradePolicy policy;
  std::vector<Industry> industries;  ///< Its makers that the town has or may build.
};
LIMES_FIELDS(GoodReport, good, in_warehouses, in_granaries, import_limit, import_price,
             export_price, can_import, can_export, policy, industries)

struct RouteReport {
  Partner partner;
  int traders = 0;                 ///< On the map now.
  std::optional<Message> refusal;  ///< Why a closed route cannot be opened.
  std::optional<Message> trouble;  ///< Why an open one brings nobody.
};
LIMES_FIELDS(RouteReport, partner, traders, refusal, trouble)

struct TradeReport {
  std::vector<GoodReport> goods;
  std::vector<RouteReport> routes;  ///< In the order that OpenRoute counts.
  std::vector<Warning> advice;
};
LIMES_FIELDS(TradeReport, goods, routes, advice)

TradeReport trade_report(const Rules& rules, const State& state);

}  // namespace limes::city
