#include "../town.hpp"
#include "city/layout/desirability.hpp"
#include "city/layout/water.hpp"

namespace limes::city {
namespace {

std::vector<int> appeal_eastward(const Town& town, Point from, int tiles) {
  std::vector<int> values;
  for (const Point at : Rect{from.x, from.y, tiles, 1}) {
    values.push_back(desirability_at(town.state, at));
  }
  return values;
}

int water_on(const Town& town, Point at) {
  return water_in(town.state, Rect::cell(at));
}

// C-DES-1
TEST(Desirability, FallsAwayByStepsAndLeavesWithItsSource) {
  Rules rules = quiet_rules();
  rules.buildings[rules.buildings.find("small_statue").value()].appeal = {14, 2, -2, 5};
  rules.buildings[rules.buildings.find("well").value()].appeal = {-6, 1, 1, 4};
  Town town(rules);
  town.build("small_statue", {10, 20});
  town.build("well", {10, 30});
  EXPECT_EQ(appeal_eastward(town, {10, 20}, 7), (std::vector{0, 14, 14, 12, 12, 10, 0}));
  EXPECT_EQ(appeal_eastward(town, {10, 30}, 6), (std::vector{0, -6, -5, -4, -3, 0}));

  town.clear({10, 20});
  ruin(town.rules, town.state, {10, 30});
  EXPECT_EQ(appeal_eastward(town, {10, 20}, 3), (std::vector{0, 0, 0}));
  EXPECT_EQ(appeal_eastward(town, {10, 30}, 4), (std::vector{0, -2, -1, 0})) << "rubble";
}

// C-DES-1
TEST(Desirability, IsClampedAtAHundred) {
  Rules rules = quiet_rules();
  rules.buildings[rules.buildings.find("garden").value()].appeal = {40, 1, 0, 1};
  Town town(rules);
  town.drag("garden", {10, 20}, {12, 20});
  EXPECT_EQ(desirability_at(town.state, {11, 21}), 100);
}

// C-DES-2
TEST(Desirability, OfAHouseGainsFromWaterAndHeight) {
  Scenario scenario = plain();
  scenario.land.tiles[{4, 7}].terrain = Terrain::water;
  scenario.land.tiles[{15, 8}].elevation = 2;
  scenario.land.tiles[{25, 8}].elevation = 9;
  Town town(quiet_rules(), scenario);
  for (const int x : {5, 15, 25}) town.settle({x, 8}, 1);
  EXPECT_EQ(desirability_of(town.state, town.at({5, 8})), 10);
  EXPECT_EQ(desirability_of(town.state, town.at({15, 8})), 12);
  EXPECT_EQ(desirability_of(town.state, town.at({25, 8})), 18);
}

// C-WATER-1
TEST(Water, AWellReachesTwoTiles) {
  Town town(quiet_rules());
  town.build("well", {10, 20});
  EXPECT_EQ(water_on(town, {12, 22}), well_water);
  EXPECT_EQ(water_on(town, {13, 20}), 0);
}

// C-WATER-2
TEST(Water, RunsFromAShoreThroughAqueductsToTheMiddleOfASide) {
  Town town(quiet_rules());
  town.build("reservoir", {31, 17});
  town.build("reservoir", {10, 17});
  EXPECT_EQ(town.trouble({31, 17}), "none") << "a corner touches the lake";

  town.drag("aqueduct", {30, 18}, {14, 18});
  town.drag("aqueduct", {14, 17}, {13, 17});
  EXPECT_EQ(town.trouble({10, 17}), "city-idle-dry");
  town.build("aqueduct", {13, 18});
  EXPECT_EQ(town.trouble({10, 17}), "none");
  EXPECT_TRUE((town.state.caches.water[{0, 29}].pipes));
  EXPECT_FALSE((town.state.caches.water[{0, 30}].pipes));

  town.clear({20, 18});
  EXPECT_EQ(town.trouble({10, 17}), "city-idle-dry");
}

// C-WATER-3
TEST(Water, AWorkingFountainOnPipesReachesFourTilesOrThreeInTheDesert) {
  for (const auto& [climate, reach] : {std::pair{Climate::central, 4}, {Climate::desert, 3}}) {
    Scenario scenario = plain();
    scenario.climate = climate;
    Town town(quiet_rules(), scenario);
    town.build("reservoir", {31, 17});
    town.build("fountain", {25, 20});
    town.build("fountain", {5, 20});
    town.pass_days(1);
    EXPECT_EQ(water_on(town, {25, 21}), 0) << "no workers";

    town.provide_workers();
    town.pass_days(1);
    EXPECT_EQ(water_on(town, {25, 20 + reach}), fountain_water);
    EXPECT_EQ(water_on(town, {25, 21 + reach}), 0);
    EXPECT_EQ(town.trouble({5, 20}), "city-idle-no-pipes");
    EXPECT_EQ(water_on(town, {5, 21}), 0);
  }
}

}  // namespace
}  // namespace limes::city
