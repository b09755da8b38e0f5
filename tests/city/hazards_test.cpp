#include "city/hazards/risks.hpp"
#include "city/layout/demolition.hpp"
#include "city/layout/layout.hpp"
#include "town.hpp"

namespace limes::city {
namespace {

const Point tent{20, 9};

Town hazardous_town(Climate climate) {
  Rules rules = quiet_rules();
  rules.hazards = rules_with().hazards;
  Scenario scenario = plain();
  scenario.climate = climate;
  return Town(rules, scenario);
}

/// The days until what stands here is gone, up to 400.
int days_standing(Town& town, Point at) {
  int days = 0;
  for (; days < 400 && town.state.building_at(at); ++days) run_risks(town.rules, town.state);
  return days;
}

void set_alight(Town& town, Point at) {
  burn(town.rules, town.state, town.at(at).id);
  settle_layout(town.rules, town.state);
}

// C-RISK-1
TEST(Hazards, AnUnattendedBuildingFallsInAboutAHundredAndSixtyOneDays) {
  Town town = hazardous_town(Climate::northern);
  town.settle(tent, 5);
  town.build("well", {5, 20});
  int days = 0;
  for (int trial = 0; trial < 30; ++trial) {
    town.build("forum", {5, 11});
    days += days_standing(town, {5, 11});
  }
  EXPECT_NEAR(days / 30.0, 161, 4);
  EXPECT_EQ((town.state.lots[{6, 12}].cover), Cover::rubble);
  EXPECT_EQ(town.state.events.back().message.id, "city-collapsed");
  EXPECT_EQ(town.state.buildings.size(), 2U) << "tents and wells never fall";
}

// C-RISK-2
TEST(Hazards, ATentBurnsOnItsEleventhBadDayOrItsEighthInTheDesert) {
  for (const auto& [climate, days] :
       {std::pair{Climate::central, 11}, {Climate::desert, 8}, {Climate::northern, 400}}) {
    Town town = hazardous_town(climate);
    town.rules.hazards.bad_day_odds = 1;
    town.settle(tent, 5);
    town.build("house_plot", {5, 9});
    EXPECT_EQ(days_standing(town, tent), days);
    EXPECT_EQ(town.state.tally.died, days < 400 ? 5 : 0);
    EXPECT_EQ(town.at({5, 9}).fire_risk, 0);
  }
}

// C-RISK-1, C-RISK-2
TEST(Hazards, PrefectsAndEngineersKeepAStreetStanding) {
  Town town = hazardous_town(Climate::desert);
  town.build("prefecture", {5, 9});
  town.build("engineer_post", {6, 9});
  town.build("forum", {20, 11});
  town.provide_workers();
  town.pass_years(3);
  EXPECT_EQ(town.state.buildings.size(), 4U);
}

// C-RISK-3
TEST(Hazards, FireSpreadsDownwindAndBurnsOutToRubble) {
  Town town(quiet_rules());
  town.rules.hazards.spark_odds = 1;
  town.state.wind = 2;
  for (const Point at : {Point{19, 9}, tent, Point{21, 8}}) town.settle(at, 1);
  set_alight(town, tent);
  town.pass_days(25);
  EXPECT_EQ(town.state.fires.size(), 2U);
  EXPECT_TRUE(town.warns("city-warning-fire"));
  town.pass_days(8);
  EXPECT_EQ(town.state.lots[tent].cover, Cover::rubble);
  EXPECT_EQ((town.state.lots[{21, 8}].cover), Cover::rubble) << "45° off the wind";
  EXPECT_TRUE(town.at({19, 9}).inhabited()) << "upwind";
}

// C-RISK-3
TEST(Hazards, APrefectCrossesOpenGroundAndPutsOutATileADay) {
  Town town(quiet_rules());
  town.build("prefecture", {5, 9});
  town.build("forum", {10, 18});
  town.provide_workers();
  set_alight(town, {10, 18});
  town.pass_until([&] { return town.state.fires.size() == 3; });
  const int first_out = town.state.tick;
  town.pass_until([&] { return town.state.fires.empty(); });
  EXPECT_GE(town.state.tick - first_out, 3 * 25);
  EXPECT_LT(today(town.rules, town.state), 15);
  town.pass_days(10);
  EXPECT_EQ(town.walker("prefect")->at.y, 10) << "back on his rounds";
}

}  // namespace
}  // namespace limes::city
