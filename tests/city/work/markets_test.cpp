#include "city/work/markets.hpp"

#include "../port.hpp"

namespace limes::city {
namespace {

struct MarketTown : Port {
  MarketTown() { open_for_work(); }

  std::vector<std::string> shopping() {
    std::vector<std::string> keys;
    for (const GoodId id : shopping_list(rules, state, work(market))) {
      keys.push_back(rules.goods[id].key);
    }
    return keys;
  }

  const Point market = build_north("market", 5);
  const Point granary = build_north("granary", 9);
  const Point warehouse = build_north("warehouse", 14);
};

// C-USE-3
TEST(Markets, TopAHouseUpToSixMonthsForTheNextLevelStartingWithWhatItHolds) {
  MarketTown town;
  const Point casa{20, 9};
  const Point villa{23, 9};
  const Point tent{26, 9};
  town.settle(casa, 19, 8);
  town.settle(villa, 100, 16);
  town.settle(tent, 5, 1);
  town.stock(casa, "fruit", 2);
  for (const auto* key : {"wheat", "vegetables", "fruit", "meat", "pottery", "wine"}) {
    town.stock(town.market, key, 200);
  }
  for (const Point at : {casa, villa, tent}) {
    sell_to(town.rules, town.house(at), town.work(town.market));
  }
  EXPECT_EQ(town.house(casa).stock, (Stock{0, 0, 57, 0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 0, 0}));
  EXPECT_EQ(town.house(villa).stock, (Stock{100, 100, 100, 0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 12, 0}));
  EXPECT_EQ(units_in(town.house(tent).stock), 0);
  EXPECT_EQ(town.faults(), "");
}

// C-USE-5
TEST(Markets, ABuyerPicksFoodThenWaresAtNothingThenTheLowestThenWhatIsShort) {
  MarketTown town;
  for (const auto* key : {"wheat", "vegetables", "fruit", "meat"}) {
    town.stock(town.granary, key, 100);
  }
  for (const auto* key : {"pottery", "oil", "wine", "furniture"}) {
    town.stock(town.warehouse, key, 100);
  }
  for (const auto* key : {"pottery", "oil", "wine"}) {
    (*town.work(town.market).demand)[town.good(key)] = 1;
  }
  town.stock(town.market, "wheat", 590);
  town.stock(town.market, "vegetables", 40);
  town.stock(town.market, "fruit", 400);
  town.stock(town.market, "oil", 30);
  town.stock(town.market, "wine", 50);
  EXPECT_EQ(town.shopping(),
            (std::vector<std::string>{"meat", "pottery", "oil", "vegetables", "wheat"}));
}

// C-USE-5
TEST(Markets, FetchTwoLoadsOfAWareOnlyForTenChoicesAfterAHouseWantedIt) {
  MarketTown town;
  town.settle({20, 9}, 17, 7);
  sell_to(town.rules, town.house({20, 9}), town.work(town.market));
  for (int choice = 0; choice < 9; ++choice) dispatch_buyers(town.rules, town.state);
  town.stock(town.warehouse, "pottery", 800);
  MarketTown late = town;
  --(*late.work(late.market).demand)[late.good("pottery")];
  EXPECT_TRUE(late.shopping().empty());

  town.pass_until([&] { return town.units(town.warehouse, "pottery") < 800; });
  EXPECT_EQ(town.walker("buyer")->cargo->units, 200);
}

// C-USE-5
TEST(Markets, BringEveryWareFromAWarehouseToTheHouses) {
  MarketTown town;
  const Point villa{20, 9};
  town.settle(villa, 20, 13);
  const std::array wares{"pottery", "furniture", "oil", "wine"};
  for (const auto* key : wares) town.stock(town.warehouse, key, 400);
  town.pass_days(100);
  for (const auto* key : wares) EXPECT_GT(town.house(villa).stock[town.good(key)], 0) << key;
  EXPECT_EQ(town.faults(), "");
}

// C-USE-5
TEST(Markets, FetchNothingThatIsSwitchedOffAndSayWhy) {
  MarketTown town;
  const BuildingId market = town.at(town.market).id;
  EXPECT_EQ(town.refusal(SwitchMarket{market, town.good("iron")}), "city-not-sold-at-market");
  town.order(SwitchMarket{market, town.good("wheat"), false});
  town.stock(town.granary, "wheat", 800);
  town.pass_days(20);
  EXPECT_EQ(town.units(town.market, "wheat"), 0);
  EXPECT_EQ(town.trouble(town.market), "city-market-off");
  town.order(SwitchMarket{market, town.good("wheat"), true});
  town.pass_days(20);
  EXPECT_EQ(town.units(town.granary, "wheat"), 0);
}

// C-USE-5
TEST(Markets, ABuyerGoesOnlyToAStoreUnderFortyTilesAway) {
  for (const int gap : {39, 40}) {
    Port port;
    port.drag("road", {31, 10}, {60, 10});
    const Point market = port.build_north("market", 5);
    port.stock(port.build_north("granary", 6 + gap), "wheat", 800);
    port.open_for_work();
    EXPECT_EQ(port.trouble(market), gap == 39 ? "none" : "city-market-too-far");
    EXPECT_EQ(port.count_walkers("buyer"), gap == 39 ? 1 : 0);
  }
}

}  // namespace
}  // namespace limes::city
