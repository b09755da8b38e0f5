#include "../port.hpp"
#include "city/layout/demolition.hpp"
#include "city/layout/layout.hpp"
#include "city/view/troubles.hpp"
#include "city/work/interventions.hpp"
#include "city/work/production.hpp"

namespace limes::city {
namespace {

const Point clay_pit{4, 11};

// C-PROD-1, C-PROD-2, C-PROD-3
TEST(Industry, AWorkshopAdvancesOnlyWithInputAndUsesALoadForALoad) {
  Port port;
  const Point pottery = port.build_north("pottery_workshop", 10);
  port.work(pottery).workers = 7;
  produce(port.rules, port.state);
  EXPECT_EQ(port.work(pottery).progress, 0);

  port.stock(pottery, "clay", 200);
  int days = 0;
  for (; !port.walker("carter"); ++days) produce(port.rules, port.state);
  EXPECT_EQ(days, 58);
  EXPECT_EQ(port.work(pottery).progress, 288);
  EXPECT_EQ(port.units(pottery, "clay"), 100);
  EXPECT_EQ(port.walker("carter")->cargo->good, port.good("pottery"));
}

// C-PROD-3, C-PROD-5
TEST(Industry, RawGoodsFillAWorkshopWithTwoLoadsBeforeAnyGoToAWarehouse) {
  Port port;
  port.rules.goods[port.good("pottery")].loads_per_decade = {};
  port.build("clay_pit", clay_pit);
  const Point warehouse = port.build_north("warehouse", 5);
  const Point pottery = port.build_north("pottery_workshop", 20);
  port.open_for_work();
  port.pass_until([&] { return port.units(warehouse, "clay") > 0; });
  EXPECT_EQ(port.units(pottery, "clay"), 200);
  port.pass_days(60);
  EXPECT_EQ(port.units(pottery, "clay"), 200);
  EXPECT_EQ(port.units(warehouse, "clay"), 400);
}

// C-PROD-5, C-TRADE-2
TEST(Industry, WhatIsStockpiledGoesToWarehousesAndStaysThere) {
  Port port;
  port.build("clay_pit", clay_pit);
  const Point pottery = port.build_north("pottery_workshop", 5);
  const Point warehouse = port.build_north("warehouse", 20);
  port.order(Stockpile{port.good("clay")});
  port.open_for_work();
  port.pass_until([&] { return port.units(warehouse, "clay") == 200; });
  EXPECT_EQ(port.work(pottery).progress, 0);
  EXPECT_EQ(port.trouble(pottery), "city-idle-stockpiled");
}

// C-PROD-5
TEST(Industry, FoodGoesToAWarehouseOnlyWhenNoGranaryTakesIt) {
  Port port;
  port.build_north("wheat_farm", 4);
  const Point warehouse = port.build_north("warehouse", 8);
  const Point granary = port.build_north("granary", 16);
  port.stock(granary, "fruit", 2300);
  port.open_for_work();
  port.pass_until([&] { return port.units(warehouse, "wheat") > 0; });
  EXPECT_EQ(port.units(granary, "wheat"), 100);
}

// C-STORE-5
TEST(Industry, AWorkshopsSecondCarterFetchesALoadATrip) {
  Port port;
  const Point smithy = port.build_north("weapon_smithy", 5);
  const Point warehouse = port.build_north("warehouse", 15);
  port.open_for_work();
  EXPECT_EQ(port.trouble(smithy), "city-idle-no-input");
  port.stock(warehouse, "iron", 500);
  port.pass_until([&] { return port.units(smithy, "iron") > 0; });
  EXPECT_EQ(port.units(warehouse, "iron"), 400);
  port.pass_until([&] { return port.units(warehouse, "weapons") == 500; });
  EXPECT_EQ(port.faults(), "");
}

// C-PROD-5
TEST(Industry, ACartDeliversElsewhereWhenAStoreStopsAcceptingIronJustBeforeItArrives) {
  Port port;
  port.rules.buildings[port.type("iron_mine")].beside = Beside::anything;
  port.build_north("iron_mine", 4);
  const Point first = port.build_north("warehouse", 14);
  const Point second = port.build_north("warehouse", 24);
  port.open_for_work();
  port.pass_until([&] { return port.walker("carter") && port.walker("carter")->at.x == 13; });
  port.order_store(first, "iron", StoreOrder::refuse);
  port.pass_days(6);
  EXPECT_EQ(port.units(first, "iron"), 0);
  EXPECT_EQ(port.units(second, "iron"), 100);
}

// C-PROD-4
TEST(Industry, BothCartersOfAWorkshopThatBurnsSetDownTheirLoadsAndGo) {
  Port port;
  const Point pottery = port.build_north("pottery_workshop", 4);
  const Point warehouse = port.build_north("warehouse", 26);
  port.stock(warehouse, "clay", 800);
  port.open_for_work();
  port.pass_until([&] { return port.units(warehouse, "clay") == 700; });
  port.stock(pottery, "clay", 200);
  port.work(pottery).progress =
      progress_for_load(port.rules, port.rules.buildings[port.at(pottery).type]);
  port.pass_until([&] { return port.count_walkers("carter") == 2; });
  const int in_the_workshop = units_in(port.work(pottery).stock);
  burn(port.rules, port.state, port.at(pottery).id);
  settle_layout(port.rules, port.state);
  port.pass_days(16);
  EXPECT_EQ(port.count_walkers("carter"), 0);
  EXPECT_EQ(port.state.tally.destroyed, in_the_workshop);
  EXPECT_EQ(port.units(warehouse, "clay"), 800);
  EXPECT_EQ(port.units(warehouse, "pottery"), 100);
  EXPECT_EQ(port.faults(), "");
}

// C-PROD-4
TEST(Industry, AProducerThatWaitsIsMarkedUnlessItsGoodsAreInStore) {
  for (const bool in_store : {false, true}) {
    Port port;
    port.build("clay_pit", clay_pit);
    const Point warehouse = port.build_north("warehouse", 20);
    port.open_for_work();
    if (in_store) port.pass_until([&] { return port.units(warehouse, "clay") > 0; });
    port.order_store(warehouse, "clay", StoreOrder::refuse);
    port.pass_days(40);
    EXPECT_EQ(port.trouble(clay_pit), "city-idle-warehouses-full");
    EXPECT_EQ(trouble_of(port.rules, port.state, port.at(clay_pit)).value().wants_attention,
              !in_store);
  }
}

// C-PROD-4
TEST(Industry, AProducerSaysWhyItsCarterStandsStill) {
  Port port;
  port.build("clay_pit", clay_pit);
  const Point warehouse = port.build_north("warehouse", 20);
  port.order_store(warehouse, "clay", StoreOrder::refuse);
  port.open_for_work();
  port.pass_days(25);
  EXPECT_EQ(port.trouble(clay_pit), "city-idle-warehouses-full");
  EXPECT_EQ(port.inspect(clay_pit).workings.notes.at(0).id, "city-errand-waiting");
  port.clear({12, 10});
  port.order_store(warehouse, "clay", StoreOrder::accept);
  EXPECT_EQ(port.trouble(clay_pit), "city-idle-taker-unreachable");
  port.clear(warehouse);
  EXPECT_EQ(port.trouble(clay_pit), "city-idle-no-warehouse");
}

// C-GOD-8
TEST(Industry, CeresHastensOrHaltsFarmsAndNothingElse) {
  Port port;
  port.build("clay_pit", clay_pit);
  const Point vineyard = port.build_north("vineyard", 8);
  port.build_north("warehouse", 12);
  port.open_for_work();
  bless_farms(port.rules, port.state, 16);
  EXPECT_EQ(ripeness_of(port.rules, port.at(vineyard)), 100);
  EXPECT_EQ(port.inspect(vineyard).workings.producer->days_per_load, 10);
  EXPECT_EQ(port.inspect(clay_pit).workings.producer->days_per_load, 20);

  blight_farms(port.rules, port.state, 4);
  EXPECT_EQ(port.trouble(vineyard), "city-idle-blighted");
  port.pass_days(4);
  EXPECT_EQ(port.work(vineyard).progress, 0);
  port.pass_days(1);
  EXPECT_EQ(port.work(vineyard).progress, 960);
}

}  // namespace
}  // namespace limes::city
