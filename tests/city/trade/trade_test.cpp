#include "../port.hpp"
#include "city/trade/deals.hpp"
#include "city/trade/docks.hpp"
#include "city/trade/traders.hpp"
#include "city/work/depots.hpp"
#include "city/work/interventions.hpp"

namespace limes::city {
namespace {

/// It has 24 loads of pottery to export, and takes as much clay as it is offered.
struct Emporium : Port {
  explicit Emporium(int route) {
    rules.trade.raw_limit = 100;
    build("dock", dock);
    stock(warehouse, "pottery", 2400);
    order_store(warehouse, "clay", StoreOrder::refuse);
    open_for_work();
    order(OpenRoute{route});
    order(SetTrade{good("pottery"), TradeMode::exporting});
    order(SetTrade{good("clay"), TradeMode::importing});
  }

  const Ledger& books() const { return state.finance.this_year; }
  int loads(std::string_view key) const { return loads_in_warehouses(rules, state, good(key)); }

  void see_off(std::string_view trader) {
    pass_until([&] { return walker(trader) != nullptr; });
    pass_until([&] { return walker(trader) == nullptr; });
  }

  bool advises(std::string_view id) const {
    return std::ranges::any_of(ask<TradeReport>(Adviser::trade).advice,
                               [&](const Warning& line) { return line.message.id == id; });
  }

  const Point dock{12, 11};
  const Point warehouse = build_north("warehouse", 10);
  const Point clay_store = build_north("warehouse", 14);
};

// C-TRADE-1
TEST(Trade, ARouteIsPaidForOnceAndBringsNobodyUntilThen) {
  Port port;
  port.build_north("warehouse", 10);
  port.pass_days(20);
  EXPECT_EQ(port.walker("caravan"), nullptr);
  const int before = port.state.finance.treasury();
  port.order(OpenRoute{Port::capua});
  EXPECT_EQ(before - port.state.finance.treasury(), 500);
  EXPECT_EQ(port.refusal(OpenRoute{Port::capua}), "city-route-already-open");
  EXPECT_EQ(port.refusal(OpenRoute{2}), "city-unknown-route");
  EXPECT_EQ(port.refusal(SetTrade{port.good("clay"), TradeMode::exporting}), "city-nobody-buys");
  EXPECT_EQ(port.refusal(SetTrade{port.good("pottery"), TradeMode::exporting, 101}),
            "city-out-of-range");
}

// C-TRADE-5
TEST(Trade, ACaravanThatBuysEightPotteryAndSellsEightClayNetsEightHundred) {
  Emporium port(Port::capua);
  port.see_off("caravan");
  EXPECT_EQ((std::array{port.loads("pottery"), port.loads("clay")}), (std::array{16, 8}));
  EXPECT_EQ(port.books().exports - port.books().imports, 800);
  EXPECT_EQ(port.faults(), "");
}

// C-TRADE-1, C-TIME-3
TEST(Trade, StopsAtTheQuotaUntilTheNewYear) {
  Emporium port(Port::capua);
  port.pass_days(180);
  EXPECT_EQ((std::array{port.loads("pottery"), port.loads("clay")}), (std::array{9, 15}));
  EXPECT_TRUE(port.advises("city-trade-quota-met"));
  port.pass_days(80);
  EXPECT_EQ(port.loads("pottery"), 0);
}

// C-TRADE-1
TEST(Trade, AScenarioShiftsPricesAndQuotas) {
  Emporium port(Port::ostia);
  const GoodId pottery = port.good("pottery");
  port.state.region.price_changes = {{2, pottery, 30, 20}};
  port.state.region.quota_changes = {{2, Port::capua, pottery, 40}};
  port.pass_days(30);
  EXPECT_EQ(export_price(port.rules, port.state, pottery), 140);
  port.pass_days(1);
  EXPECT_EQ(export_price(port.rules, port.state, pottery), 160);
  EXPECT_EQ(import_price(port.rules, port.state, pottery), 210);
  EXPECT_EQ(port.state.region.partners[Port::capua].buys[0].loads, 40);
  double_exports(port.state);
  EXPECT_EQ(export_price(port.rules, port.state, pottery), 320);
}

// C-TRADE-2
TEST(Trade, ExportsOnlyAboveTheReserveAndNothingStockpiled) {
  Emporium port(Port::capua);
  port.order(SetTrade{port.good("pottery"), TradeMode::exporting, 21});
  port.order(Stockpile{port.good("pottery")});
  port.see_off("caravan");
  EXPECT_EQ(port.loads("pottery"), 24);
  EXPECT_TRUE(port.advises("city-trade-stockpiled"));
  port.order(Stockpile{port.good("pottery"), false});
  port.see_off("caravan");
  EXPECT_EQ(port.loads("pottery"), 21);
}

// C-TRADE-3
TEST(Trade, ImportsStopAtALimitThatFollowsNeed) {
  Emporium port(Port::capua);
  port.rules.trade.raw_limit = 2;
  port.see_off("caravan");
  EXPECT_EQ(port.loads("clay"), 2);

  const auto limit = [&](std::string_view key) {
    return import_limit(port.rules, port.state, port.good(key));
  };
  port.work(port.build_north("pottery_workshop", 20)).workers = 1;
  port.build_north("pottery_workshop", 23);
  EXPECT_EQ((std::array{limit("clay"), limit("iron")}), (std::array{4, 2}));
  for (const auto& [people, loads] : {std::pair{1999, 10}, {2000, 20}, {4000, 30}, {6000, 40}}) {
    port.state.caches.census.people = people;
    EXPECT_EQ((std::array{limit("wheat"), limit("oil"), limit("marble"), limit("weapons")}),
              (std::array{loads, loads, 10, 10}));
  }
}

// C-TRADE-4
TEST(Trade, ARouteKeepsTradersByItsMeanQuotaAndSendsOneEveryFiveDays) {
  Emporium port(Port::capua);
  Partner& capua = port.state.region.partners[Port::capua];
  EXPECT_EQ(traders_kept(port.rules, capua), 1);
  capua.buys = {{port.good("oil"), 15}, {port.good("wine"), 25}};
  capua.sells = {{port.good("iron"), 40}, {port.good("timber"), 40}};
  EXPECT_EQ(traders_kept(port.rules, capua), 3);

  std::vector<int> days_sent;
  for (int day = 1; day <= 30; ++day) {
    run_trade(port.rules, port.state);
    if (port.count_walkers("caravan") > count_of(days_sent)) days_sent.push_back(day);
  }
  EXPECT_EQ(days_sent, (std::vector{5, 10, 15}));
}

// C-TRADE-4, C-TRADE-5
TEST(Trade, AShipComesAfterThirtyOneDaysAndHerDockersMoveTwelveLoadsEachWay) {
  Emporium port(Port::ostia);
  port.pass_days(30);
  EXPECT_EQ(port.walker("ship"), nullptr);
  port.pass_days(1);
  EXPECT_NE(port.walker("ship"), nullptr);
  port.see_off("ship");
  EXPECT_EQ((std::array{port.loads("pottery"), port.loads("clay")}), (std::array{12, 12}));
  EXPECT_EQ(port.books().exports - port.books().imports, 1200);
  EXPECT_EQ(port.state.tally.destroyed, 0);
  EXPECT_EQ(port.faults(), "");
}

// C-TRADE-5
TEST(Trade, ADockHasUpToThreeDockers) {
  Emporium port(Port::ostia);
  for (const auto& [workers, dockers] : {std::pair{0, 0}, {5, 1}, {6, 2}, {8, 2}, {9, 3}}) {
    port.work(port.dock).workers = workers;
    EXPECT_EQ(dockers_of(port.rules, port.at(port.dock)), dockers) << workers;
  }
}

// C-TRADE-5
TEST(Trade, NoShipComesToADockBetweenLowBridges) {
  Emporium port(Port::ostia);
  port.build("low_bridge", {5, 15});
  EXPECT_EQ(port.trouble(port.dock), "none");
  port.build("low_bridge", {25, 15});
  port.pass_days(40);
  EXPECT_EQ(port.walker("ship"), nullptr);
  EXPECT_EQ(port.trouble(port.dock), "city-idle-landlocked");
  EXPECT_TRUE(port.advises("city-route-needs-dock"));
}

TEST(Trade, AShipSailsAndHerDockersGoWhenTheDockIsDemolished) {
  Emporium port(Port::ostia);
  port.pass_until([&] { return port.walker("docker") != nullptr; });
  port.clear(port.dock);
  port.pass_days(15);
  EXPECT_EQ(port.count_walkers("ship") + port.count_walkers("docker"), 0);
  EXPECT_EQ(port.loads("clay"), 1);
  EXPECT_EQ(port.faults(), "");
}

// C-EVENT-1
TEST(Trade, NobodyComesWhileTheRoadsAreClosed) {
  Emporium port(Port::capua);
  stop_trade(port.rules, port.state, false, 48);
  port.pass_days(47);
  EXPECT_TRUE(port.advises("city-route-stopped"));
  EXPECT_EQ(port.books().exports, 0);
  port.see_off("caravan");
  EXPECT_EQ(port.books().exports, 8 * 140);
}

// C-HOUSE-2
TEST(Trade, WineHasASourceInAnyWineryAndInEachRouteThatItIsImportedBy) {
  Port port;
  const GoodId wine = port.good("wine");
  port.state.region.partners[Port::capua].sells = {{wine, 15}};
  port.build_north("winery", 5);
  port.build_north("winery", 8);
  port.order(OpenRoute{Port::capua});
  EXPECT_EQ(wine_sources(port.rules, port.state, wine), 1);
  port.order(SetTrade{wine, TradeMode::importing});
  EXPECT_EQ(wine_sources(port.rules, port.state, wine), 2);
}

}  // namespace
}  // namespace limes::city
