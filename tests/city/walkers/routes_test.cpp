#include "city/walkers/routes.hpp"

#include "../town.hpp"
#include "city/walkers/patrols.hpp"
#include "city/work/markets.hpp"

namespace limes::city {
namespace {

const Point west_end{0, 10};
const Point east_end{30, 10};

Point chosen_end(const Town& town, Point building) {
  return town.inspect(building).routes.at(0).back();
}

/// A prefecture in the middle, with 3 houses to the west and 20 to the east.
Town forked_town(int west_risk, int east_risk) {
  Town town(quiet_rules());
  town.build("prefecture", {12, 9});
  for (const Point at : Rect{2, 9, 3, 1}) town.settle(at, 1);
  for (const Point at : Rect{18, 8, 10, 2}) town.settle(at, 1);
  for (Building& building : town.state.buildings) {
    if (building.house) building.fire_risk = building.footprint.x < 12 ? west_risk : east_risk;
  }
  return town;
}

// C-WALK-7, C-WALK-10
TEST(Routes, TheGreatestSumOfNeedsWinsUnlessPatrolsAreFair) {
  Town town = forked_town(95, 20);
  EXPECT_EQ(chosen_end(town, {12, 9}), east_end) << "400 beats 285";
  town.rules.walking.fair_patrols = true;
  EXPECT_EQ(chosen_end(town, {12, 9}), west_end);
  EXPECT_EQ(chosen_end(forked_town(95, 14), {12, 9}), west_end) << "285 beats 280";
}

// C-WALK-7
TEST(Routes, ATieGoesToTheLongerPathAndThenToTheEarlierDirection) {
  Town town(quiet_rules());
  town.build("prefecture", {20, 9});
  town.build("engineer_post", {15, 9});
  EXPECT_EQ(chosen_end(town, {20, 9}), west_end);
  EXPECT_EQ(chosen_end(town, {15, 9}), east_end);
}

// C-WALK-8
TEST(Routes, WhatAnotherWalkerIsAboutToPassCountsForNothing) {
  Town town = forked_town(50, 50);
  town.build("prefecture", {12, 11});
  town.provide_workers();
  town.pass_until([&] { return town.walker("prefect") != nullptr; });
  std::vector<Heading> ways;
  for (const Walker& walker : town.state.walkers) {
    if (walker.task == Task::patrol) ways.push_back(walker.path.front());
  }
  EXPECT_EQ(ways, (std::vector{Heading::east, Heading::west}));
}

// C-WALK-9
TEST(Routes, OnAGridAFewRoutesPassEveryBuildingInReach) {
  Town town(quiet_rules());
  for (int x = 5; x <= 25; x += 5) town.drag("road", {x, 10}, {x, 30});
  for (int y = 15; y <= 30; y += 5) town.drag("road", {5, y}, {25, y});
  town.drag("house_plot", {6, 11}, {24, 29});
  const RouteList list = plan_routes(town.rules, town.state, {15, 20}, 43);
  IdSet<Building> passed;
  for (const Route& route : list.routes) {
    EXPECT_LE(route.path.size(), 43U);
    for (const BuildingId id : route.passed) passed.add(id);
  }
  EXPECT_LE(list.routes.size(), 8U);
  EXPECT_EQ(passed.size(), 256U);
}

// C-WALK-9
TEST(Routes, AreKeptUntilTheLayoutInReachChanges) {
  Town town(quiet_rules());
  town.build("prefecture", {12, 9});
  routes_of(town.rules, town.state, town.at({12, 9}), 43);
  town.build("well", {50, 30});
  EXPECT_EQ(town.at({12, 9}).route_lists.size(), 1U);
  town.drag("road", {20, 11}, {20, 14});
  EXPECT_EQ(routes_of(town.rules, town.state, town.at({12, 9}), 43).routes.size(), 3U);
}

// C-WALK-11
TEST(Routes, ASellerCountsOnlyWhatSheHasToSellAndGoesFarNearAGranary) {
  Town town(quiet_rules());
  town.build("market", {12, 11});
  for (const Point at : Rect{18, 9, 10, 1}) town.settle(at, 17, 7);
  const Route east = plan_routes(town.rules, town.state, {15, 10}, 26).routes.front();
  const std::vector<std::uint8_t> unclaimed(town.state.buildings.id_limit());
  const auto sales = [&] {
    return sales_along(town.rules, town.state, town.work({12, 11}).stock, east, unclaimed);
  };
  town.stock({12, 11}, "wheat", 200);
  EXPECT_EQ(sales(), 200);
  town.stock({12, 11}, "wheat", 600);
  EXPECT_EQ(sales(), 510);

  town.build("granary", {4, 11});
  EXPECT_EQ(patrol_limit(town.rules, town.state, town.at({12, 11})), 26);
  town.build("granary", {18, 11});
  EXPECT_EQ(patrol_limit(town.rules, town.state, town.at({12, 11})), 52);
}

}  // namespace
}  // namespace limes::city
