#include "../port.hpp"
#include "city/work/depots.hpp"
#include "city/work/interventions.hpp"

namespace limes::city {
namespace {

struct TwoWarehouses : Port {
  TwoWarehouses() { open_for_work(); }

  const Point west = build_north("warehouse", 5);
  const Point east = build_north("warehouse", 20);
};

// C-STORE-1
TEST(Stores, AWarehouseHasEightBaysOfFourLoadsOfOneGoodEach) {
  TwoWarehouses port;
  const auto room = [&](std::string_view key) {
    return room_for(port.rules, port.at(port.west), port.good(key));
  };
  EXPECT_EQ(room("oil"), 32);
  port.stock(port.west, "oil", 500);
  EXPECT_EQ((std::array{room("oil"), room("wheat")}), (std::array{27, 24}));
  for (const auto* key : {"wheat", "clay", "iron", "wine", "meat", "fruit"}) {
    port.stock(port.west, key, 100);
  }
  EXPECT_EQ((std::array{room("oil"), room("wheat"), room("marble")}), (std::array{3, 3, 0}));
  EXPECT_EQ(bays_of(port.rules, port.at(port.west)).size(), 8U);
}

// C-STORE-1
TEST(Stores, AGranaryHoldsNothingButFood) {
  Port port;
  const Point granary = port.build_north("granary", 5);
  port.open_for_work();
  EXPECT_EQ(room_for(port.rules, port.at(granary), port.good("meat")), 24);
  EXPECT_FALSE(accepts(port.rules, port.state, port.at(granary), port.good("oil")));
  EXPECT_EQ(port.refusal(OrderStore{port.at(granary).id, port.good("oil")}), "city-not-a-food");
  EXPECT_EQ(port.inspect(granary).workings.store->lines.size(), 4U);
}

// C-STORE-3
TEST(Stores, TakeNoMoreOfAGoodThanItsLimit) {
  TwoWarehouses port;
  const BuildingId west = port.at(port.west).id;
  EXPECT_EQ(port.refusal(LimitStore{west, port.good("oil"), 33}), "city-out-of-range");
  port.order(LimitStore{west, port.good("oil"), 2});
  port.stock(port.east, "oil", 500);
  port.order(EmptyStore{port.at(port.east).id, true});
  port.pass_days(70);
  EXPECT_EQ(port.units(port.west, "oil"), 200);
  EXPECT_EQ(port.units(port.east, "oil"), 300);

  port.order(LimitStore{west, port.good("oil"), std::nullopt});
  port.pass_days(50);
  EXPECT_EQ(port.units(port.west, "oil"), 500);
}

// C-STORE-4
TEST(Stores, AWarehouseGetsFourLoadsWhileItHasAtMostFourAndTheOthersMore) {
  TwoWarehouses port;
  port.stock(port.east, "marble", 400);
  port.order_store(port.west, "marble", StoreOrder::get);
  port.pass_days(30);
  EXPECT_EQ(port.units(port.west, "marble"), 0);

  port.stock(port.east, "marble", 1600);
  port.pass_until([&] { return port.units(port.west, "marble") > 0; });
  EXPECT_EQ(port.units(port.west, "marble"), 400);
  port.pass_days(60);
  EXPECT_EQ(port.units(port.west, "marble"), 800);
}

// C-STORE-4
TEST(Stores, TwoThatGetTheSameGoodNeverPassItBetweenThem) {
  TwoWarehouses port;
  port.stock(port.east, "marble", 2000);
  port.order_store(port.west, "marble", StoreOrder::get);
  port.pass_until([&] { return port.walker("carter") != nullptr; });
  port.order_store(port.east, "marble", StoreOrder::get);
  port.pass_days(40);
  EXPECT_EQ(port.units(port.east, "marble"), 2000);
  EXPECT_EQ(port.count_walkers("carter"), 0);
}

// C-STORE-4, C-WALK-1
TEST(Stores, AFetcherCrossesOpenGroundWhereThereIsNoRoad) {
  TwoWarehouses port;
  port.clear({12, 10});
  port.stock(port.east, "timber", 800);
  port.order_store(port.west, "timber", StoreOrder::get);
  port.pass_days(30);
  EXPECT_EQ(port.units(port.west, "timber"), 400);
}

// C-STORE-4
TEST(Stores, AGranaryGetsFromAWarehouseALoadATrip) {
  Port port;
  const Point granary = port.build_north("granary", 5);
  const Point warehouse = port.build_north("warehouse", 12);
  port.stock(warehouse, "wheat", 800);
  port.open_for_work();
  port.pass_days(20);
  EXPECT_EQ(port.units(granary, "wheat"), 0);
  port.order_store(granary, "wheat", StoreOrder::get);
  port.pass_until([&] { return port.units(granary, "wheat") > 0; });
  EXPECT_EQ(port.units(granary, "wheat"), 100);
}

TEST(Stores, AsInCaesarIIIAWarehouseFeedsAGranaryUntilItIsOverHalfFull) {
  Port port;
  port.rules.supply.warehouses_feed_granaries = true;
  const Point granary = port.build_north("granary", 5);
  const Point warehouse = port.build_north("warehouse", 9);
  port.stock(granary, "fruit", 1000);
  port.stock(warehouse, "wheat", 800);
  port.open_for_work();
  port.pass_days(60);
  EXPECT_EQ(port.units(granary, "wheat"), 300);

  port.rules.supply.fed_to_percent = 60;
  port.pass_days(60);
  EXPECT_EQ(port.units(granary, "wheat"), 500);
}

// C-GOD-8, C-FAV-3
TEST(Stores, GiveUpGoodsToTheEmperorAndTheGodsWithAllAccountedFor) {
  TwoWarehouses port;
  const Point granary = port.build_north("granary", 12);
  port.stock(port.west, "wine", 200);
  port.stock(port.east, "wine", 2800);
  take_from_warehouses(port.rules, port.state, port.good("wine"), 5);
  EXPECT_EQ(loads_in_warehouses(port.rules, port.state, port.good("wine")), 25);

  port.stock(granary, "meat", 300);
  fill_emptiest_granary(port.rules, port.state, 6);
  EXPECT_EQ(port.units(granary, "fruit"), 600);
  EXPECT_EQ(port.units(granary, "meat"), 600);

  EXPECT_EQ(fullest_store(port.state), port.at(port.east).id);
  spoil_store(port.rules, port.state, port.at(port.east).id, 16);
  EXPECT_EQ(port.units(port.east, "wine"), 900);
  EXPECT_EQ(port.faults(), "");
}

}  // namespace
}  // namespace limes::city
