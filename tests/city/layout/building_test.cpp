#include "../town.hpp"

namespace limes::city {
namespace {

// C-BUILD-1
TEST(Building, CostsItsPriceAndTheClearingOfItsTrees) {
  Scenario scenario = plain();
  scenario.land.tiles[{5, 12}].terrain = Terrain::trees;
  Town town(quiet_rules(), scenario);
  const int before = town.state.finance.treasury();
  town.build("granary", {4, 11});
  EXPECT_EQ(before - town.state.finance.treasury(), 102);
  EXPECT_EQ(town.at({6, 13}).footprint, (Rect{4, 11, 3, 3}));
  EXPECT_EQ(town.faults(), "");
}

// C-BUILD-1
TEST(Building, IsRefusedWithItsReason) {
  Scenario scenario = plain();
  scenario.margin = 2;
  for (const Point at : Rect{10, 20, 3, 3}) scenario.land.tiles[at].meadow = false;
  scenario.land.tiles[{20, 20}].terrain = Terrain::rock;
  scenario.land.tiles[{24, 20}].elevation = 1;
  Town town(quiet_rules(), scenario);
  const auto refusal = [&](std::string_view key, Point at) {
    return town.refusal(Build{town.type(key), at, at});
  };
  EXPECT_EQ(refusal("wheat_farm", {10, 20}), "city-needs-meadow");
  EXPECT_EQ(refusal("wheat_farm", {11, 20}), "not refused");
  EXPECT_EQ(refusal("forum", {19, 19}), "city-on-rock");
  EXPECT_EQ(refusal("forum", {23, 19}), "city-on-slope");
  EXPECT_EQ(refusal("forum", {33, 20}), "city-on-water");
  EXPECT_EQ(refusal("forum", {5, 9}), "city-in-the-way");
  EXPECT_EQ(refusal("forum", {61, 5}), "city-in-margin");
  EXPECT_EQ(refusal("house_plot", {5, 13}), "city-plot-needs-road");
  EXPECT_EQ(refusal("plaza", {5, 13}), "city-plaza-needs-road");
  EXPECT_EQ(refusal("keep", {5, 20}), "city-unknown-building");

  Charter charter;
  charter.withheld.add(town.type("well"));
  set_charter(town.state, charter);
  EXPECT_EQ(refusal("well", {5, 20}), "city-withheld");
}

TEST(Building, WildCommandsAreRefused) {
  Town town;
  const Point far{2'000'000'000, -2'000'000'000};
  EXPECT_EQ(town.refusal(Build{TypeId{-5}, {1, 1}, {1, 1}}), "city-unknown-building");
  EXPECT_EQ(town.refusal(Build{town.type("road"), {1, 1}, far}), "city-off-map");
  EXPECT_EQ(town.refusal(ClearLand{far, {1, 1}}), "city-off-map");
  EXPECT_EQ(town.refusal(SetTaxRate{26}), "city-out-of-range");
  EXPECT_EQ(town.refusal(SetWage{-1}), "city-out-of-range");
  EXPECT_EQ(town.refusal(PassTime{4801}), "city-out-of-range");
  EXPECT_EQ(town.refusal(RankSectors{{{1}, {1}}}), "city-bad-ranking");
  EXPECT_EQ(town.refusal(ShutIndustry{town.type("forum"), true}), "city-not-an-industry");
  EXPECT_EQ(town.refusal(OrderStore{{7}, GoodId{99}}), "city-not-a-store");
  EXPECT_EQ(town.refusal(EmptyStore{{7}, true}), "city-not-a-store");
  EXPECT_EQ(refusal_of(answer(town.rules, town.state, InspectQuery{far})), "city-off-map");
}

TEST(Building, APreviewIsTheRealThingAndChangesNothing) {
  Town town(quiet_rules());
  town.build("granary", {10, 19});
  const std::string hash = town.hash();
  const Preview preview = town.preview("road", {5, 20}, {15, 20});
  EXPECT_EQ(town.hash(), hash);

  const int before = town.state.finance.treasury();
  town.drag("road", {5, 20}, {15, 20});
  EXPECT_EQ(preview.pieces.size(), 15U) << "eleven, and four to go round the granary";
  EXPECT_EQ(before - town.state.finance.treasury(), preview.cost);
  for (const Rect piece : preview.pieces) EXPECT_EQ(town.state.lots[piece.corner()].way, Way::road);
}

// C-BUILD-1
TEST(Building, ABridgeSpansFromBankToBank) {
  Town town(quiet_rules());
  EXPECT_EQ(town.preview("low_bridge", {36, 22}, {36, 22}).cost, 240);
  town.build("low_bridge", {36, 22});
  for (const Point at : Rect{34, 22, 6, 1}) EXPECT_EQ(town.state.lots[at].way, Way::bridge);
  EXPECT_EQ(town.refusal(Build{town.type("low_bridge"), {5, 5}, {5, 5}}),
            "city-bridge-needs-water");
}

// C-BUILD-1
TEST(Building, ARoadAtACornerDoesNotServeAWorkplace) {
  Town town(quiet_rules());
  EXPECT_EQ(town.preview("forum", {31, 11}, {31, 11}).caution.value().id, "city-caution-no-road");
  town.build("forum", {31, 11});
  EXPECT_EQ(town.trouble({31, 11}), "city-idle-no-road");
  town.build("road", {31, 10});
  EXPECT_EQ(town.trouble({31, 11}), "city-idle-no-access");
}

// C-BUILD-2
TEST(Building, AHouseWithNoRoadGoesOnTheFifthDay) {
  Town town(quiet_rules());
  town.settle({20, 8}, 3);
  town.order(ClearLand{{17, 10}, {23, 10}});
  town.pass_days(4);
  EXPECT_EQ(town.trouble({20, 8}), "city-house-no-road");
  town.pass_days(1);
  EXPECT_EQ(town.state.building_at({20, 8}), nullptr);
  EXPECT_EQ(town.walker("homeless")->party.size(), 3U);
}

// C-BUILD-2
TEST(Building, ATownCutOffIsWarnedAtOnceAndItsHousesGoOnTheNinthDay) {
  Town town(quiet_rules());
  town.settle({20, 8}, 3);
  town.clear({1, 10});
  for (const Point at : {Point{0, 9}, Point{0, 11}, Point{1, 10}}) town.build("well", at);
  EXPECT_TRUE(town.warns("city-warning-cut-off"));
  town.pass_days(8);
  EXPECT_EQ(town.trouble({20, 8}), "city-house-cut-off");
  town.pass_days(1);
  EXPECT_EQ(town.state.building_at({20, 8}), nullptr);
  EXPECT_EQ(town.state.buildings.size(), 3U) << "nothing is demolished to reopen the way";
}

}  // namespace
}  // namespace limes::city
