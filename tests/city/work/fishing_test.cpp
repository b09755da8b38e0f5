#include "city/work/fishing.hpp"

#include "../port.hpp"
#include "city/work/interventions.hpp"

namespace limes::city {
namespace {

struct Fishery : Port {
  Fishery() {
    build("shipyard", shipyard);
    build("wharf", wharf);
    open_for_work();
  }

  const Point shipyard{4, 11};
  const Point wharf{14, 11};
  const Point granary = build_north("granary", 14);
};

// C-FISH-1
TEST(Fishing, AShipyardLaunchesAtOneHundredAndSixtyPointsForAWharfWithNoBoat) {
  for (const auto& [workers, expected] : {std::pair{10, 16}, {8, 20}, {5, 27}, {3, 40}, {1, 80}}) {
    Fishery port;
    port.work(port.shipyard).progress = 0;
    port.work(port.shipyard).workers = workers;
    int days = 0;
    for (; !port.walker("fishing_boat"); ++days) run_fisheries(port.rules, port.state);
    EXPECT_EQ(days, expected);
    for (int day = 0; day < 100; ++day) run_fisheries(port.rules, port.state);
    EXPECT_EQ(port.count_walkers("fishing_boat"), 1);
  }
}

// C-FISH-1
TEST(Fishing, ABoatRestsSailsFishesFourDaysAndLandsALoadOfMeat) {
  Fishery port;
  EXPECT_EQ(resting_ticks(port.rules, 100), 5);
  EXPECT_EQ(resting_ticks(port.rules, 50), 130);
  EXPECT_EQ(port.trouble(port.wharf), "city-idle-awaits-boat");

  const auto boat = [&] { return port.walker("fishing_boat"); };
  port.pass_until([&] { return boat() && boat()->at == Point{30, 15}; });
  const int arrived = port.state.tick;
  port.pass_until([&] { return boat()->leg == Leg::home; });
  EXPECT_EQ(port.state.tick - arrived, 100);
  port.pass_until([&] { return port.units(port.granary, "meat") > 0; });
  EXPECT_EQ(port.units(port.granary, "meat"), 100);
  EXPECT_EQ(port.faults(), "");
}

// C-FISH-2
TEST(Fishing, AGroundIsFishedOut) {
  Fishery port;
  port.state.region.fishing_grounds[0].loads = 3;
  port.pass_years(1);
  EXPECT_EQ(port.units(port.granary, "meat"), 300);
  EXPECT_EQ(port.trouble(port.wharf), "city-idle-no-fish");
  EXPECT_TRUE(snapshot_of(port.rules, port.state).map.fishing_grounds.empty());
}

// C-BUILD-1
TEST(Fishing, ALowBridgeStopsABoatAndAShipBridgeDoesNot) {
  for (const std::string_view bridge : {"low_bridge", "ship_bridge"}) {
    Fishery port;
    port.pass_until(
        [&] { return port.walker("fishing_boat") && port.walker("fishing_boat")->at.x == 18; });
    port.build(bridge, {22, 15});
    port.pass_days(30);
    EXPECT_EQ(port.state.tally.produced > 0, bridge == "ship_bridge");
    EXPECT_EQ(port.count_walkers("fishing_boat"), 1);
  }
}

// C-GOD-8
TEST(Fishing, ASunkBoatIsReplacedAndOneWhoseWharfIsGoneIsNot) {
  Fishery port;
  port.pass_days(20);
  sink_ships(port.state);
  EXPECT_EQ(port.count_walkers("fishing_boat"), 0);
  port.pass_days(20);
  EXPECT_EQ(port.count_walkers("fishing_boat"), 1);
  port.clear(port.wharf);
  port.pass_days(20);
  EXPECT_EQ(port.count_walkers("fishing_boat"), 0);
  EXPECT_EQ(port.faults(), "");
}

}  // namespace
}  // namespace limes::city
