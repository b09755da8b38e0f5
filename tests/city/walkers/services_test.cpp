#include "../town.hpp"
#include "city/houses/coverage.hpp"
#include "city/houses/needs.hpp"
#include "city/walkers/shows.hpp"

namespace limes::city {
namespace {

// C-WALK-6, C-WALK-8, C-WALK-2
TEST(Services, ASchoolSendsFourQuickChildrenEachWhereTheOthersAreNotGoing) {
  Town town(quiet_rules());
  town.build("school", {14, 11});
  for (const int x : {6, 7, 24}) town.settle({x, 9}, 1);
  town.provide_workers();
  town.pass_until([&] { return town.walker("schoolchild") != nullptr; });
  EXPECT_EQ(town.count_walkers("schoolchild"), 4);
  town.pass_days(2);
  EXPECT_EQ(town.count_walkers("schoolchild"), 0) << "13 tiles at twice the pace";
  for (const int x : {6, 24}) EXPECT_GT(town.house({x, 9}).served_until[town.service("school")], 0);
}

// C-WATER-3
TEST(Services, BathsSendNobodyUntilPipesReachOneOfTheirTiles) {
  Town town(quiet_rules());
  town.build("baths", {20, 11});
  town.provide_workers();
  town.pass_days(8);
  EXPECT_EQ(town.trouble({20, 11}), "city-idle-no-pipes");
  EXPECT_EQ(town.walker("bather"), nullptr);
  town.build("reservoir", {31, 22});
  town.pass_days(4);
  EXPECT_NE(town.walker("bather"), nullptr);
}

// C-WALK-12
TEST(Services, ARoadblockStopsPatrolsAndLetsSettlersBy) {
  Rules rules = quiet_rules();
  rules.migration = rules_with().migration;
  Town town(rules);
  town.build("roadblock", {12, 10});
  town.build("prefecture", {5, 9});
  town.build("house_plot", {20, 9});
  town.provide_workers();
  EXPECT_EQ(town.inspect({5, 9}).routes.size(), 2U);
  for (const std::vector<Point>& route : town.inspect({5, 9}).routes) EXPECT_LE(route.back().x, 11);
  town.pass_until([&] { return town.at({20, 9}).inhabited(); });
}

// C-FUN-1
TEST(Services, PerformersGoWhereDistanceAndDaysOfShowLeftAreLeast) {
  Town town(quiet_rules());
  const Id<Show> plays = town.rules.shows.find("plays").value();
  town.build("actor_school", {4, 11});
  town.provide_workers();
  town.pass_days(1);
  EXPECT_EQ(town.trouble({4, 11}), "city-idle-no-venue");

  town.build("theatre", {8, 11});
  town.build("amphitheatre", {20, 11});
  town.build("theatre", {5, 16});
  town.drag("road", {5, 18}, {6, 18});
  const auto days = [&](Point at) {
    return days_of_show_left(town.rules, town.state, town.at(at), plays);
  };
  town.pass_until([&] { return days({8, 11}) > 0; });
  EXPECT_EQ(days({8, 11}), 32);
  town.pass_until([&] { return days({20, 11}) > 0; });
  EXPECT_GT(days({8, 11}), 20);
  EXPECT_EQ(days({5, 16}), 0) << "it is near, but on other roads";
  EXPECT_EQ(town.inspect({20, 11}).shows.size(), 2U);
  EXPECT_EQ(town.faults(), "");
}

// C-FUN-2
TEST(Services, EntertainmentIsTheVenuesThatVisitAndTheTownsBonus) {
  Town town(quiet_rules());
  town.rules.houses[LevelId{0}].capacity = 2000;
  const Point home{12, 9};
  town.settle(home, 2000);
  for (const int x : {4, 6, 8}) town.build("theatre", {x, 11});
  town.build("amphitheatre", {10, 11});
  const auto entertainment = [&] { return town.inspect(home).house.value().entertainment; };
  town.pass_days(14);
  EXPECT_EQ(entertainment_bonus(town.rules, town.state), 5);
  EXPECT_EQ(entertainment(), 25);

  town.build("actor_school", {13, 11});
  town.build("gladiator_school", {16, 11});
  town.pass_until([&] { return entertainment() == 30; });
  town.clear({16, 11});
  town.pass_days(60);
  EXPECT_EQ(entertainment(), 25) << "the last visit found only one show";
}

// C-WALK-13
TEST(Services, HerdsKeepNearTheirPointAndWolvesKillAllButPrefects) {
  Rules rules = quiet_rules();
  Scenario scenario = plain();
  scenario.script.herds = {{{50, 30}, rules.walkers.find("sheep").value(), 5},
                           {{20, 12}, rules.walkers.find("wolf").value(), 2}};
  Town town(rules, scenario);
  town.build("engineer_post", {12, 9});
  town.provide_workers();
  town.pass_until([&] { return town.has_announced("city-mauled"); });
  EXPECT_EQ(town.faults(), "");

  town.build("prefecture", {13, 9});
  town.pass_until([&] { return town.walker("wolf") == nullptr; });
  EXPECT_EQ(town.count_walkers("sheep"), 5);
  for (const Walker& walker : town.state.walkers) {
    EXPECT_TRUE(!walker.den || steps_between(walker.at, {50, 30}) <= 6);
  }
  EXPECT_EQ(town.faults(), "");
}

}  // namespace
}  // namespace limes::city
