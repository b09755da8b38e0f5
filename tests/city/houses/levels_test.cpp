#include "city/houses/levels.hpp"

#include "../town.hpp"
#include "city/houses/growth.hpp"
#include "city/houses/welfare.hpp"

namespace limes::city {
namespace {

const Point home{10, 9};

/// Houses rise, decline and merge, and nothing else happens.
Rules living_rules() {
  Rules rules = quiet_rules();
  rules.houses = rules_with().houses;
  rules.housing = rules_with().housing;
  return rules;
}

int level_at(Town& town, Point at) {
  return town.house(at).level.value + 1;
}

std::vector<std::string> lacks_at(const Town& town, Point at) {
  std::vector<std::string> ids;
  const Inspection inspection = town.inspect(at);
  for (const Message& lack : inspection.house.value().lacks) ids.push_back(lack.id);
  return ids;
}

// C-HOUSE-2
TEST(Houses, SayWhatTheyLackAndRiseWhenTheyHaveIt) {
  Town town(living_rules());
  town.settle(home, 4);
  town.pass_days(2);
  EXPECT_EQ(lacks_at(town, home), std::vector<std::string>{"city-lacks-water"});

  town.build("well", {12, 8});
  town.pass_days(2);
  EXPECT_EQ(level_at(town, home), 2);
  EXPECT_EQ(lacks_at(town, home), std::vector<std::string>{"city-lacks-food"});
  EXPECT_EQ(snapshot_of(town.rules, town.state).hindrance.value().need, Need::food);

  town.stock(home, "fruit", 50);
  town.pass_days(2);
  EXPECT_EQ(lacks_at(town, home), std::vector<std::string>{"city-lacks-gods"});

  town.serve(home, "venus");
  town.pass_days(2);
  EXPECT_EQ(level_at(town, home), 4);
  EXPECT_EQ(lacks_at(town, home),
            (std::vector<std::string>{"city-lacks-desirability", "city-lacks-water"}));
}

// C-HOUSE-3
TEST(Houses, ASuppliedSmallCasaRisesAtSixteenAndFallsOnTheThirdDayAtTen) {
  const auto level_after = [](int desirability, int days) {
    Rules rules = living_rules();
    for (HouseLevel& level : rules.houses) level.needs = {};
    rules.buildings[rules.buildings.find("small_statue").value()].appeal = {desirability, 1, 0, 1};
    Town town(rules);
    town.build("small_statue", {10, 8});
    town.settle(home, 4, 7);
    town.pass_days(days);
    return level_at(town, home);
  };
  EXPECT_EQ(level_after(16, 1), 8);
  EXPECT_EQ(level_after(15, 9), 7);
  EXPECT_EQ(level_after(11, 9), 7);
  EXPECT_EQ(level_after(10, 2), 7);
  EXPECT_EQ(level_after(10, 3), 6);
}

// C-HOUSE-4
TEST(Houses, MergeWithAllTheirPeopleAndGoBackToFourPlots) {
  Town town(living_rules());
  const Rect square{8, 8, 2, 2};
  for (const Point at : square) town.settle(at, 3);
  town.stock({9, 9}, "wheat", 7);
  town.pass_days(1);
  EXPECT_EQ(town.at({9, 9}).footprint, square);
  EXPECT_EQ(town.house({8, 8}).residents.size(), 12U);
  EXPECT_EQ(town.house({8, 8}).stock[town.good("wheat")], 7);
  EXPECT_EQ(capacity_of(town.rules, town.at({8, 8})), 20);

  set_charter(town.state, {.population_cap = 0});
  town.pass_days(14);
  EXPECT_EQ(town.state.buildings.size(), 4U);
  for (const Point at : square) EXPECT_EQ(town.at(at).footprint, Rect::cell(at));
  EXPECT_EQ(town.faults(), "");
}

// C-HOUSE-5
TEST(Houses, AboutThreeSquaresInFiveCanMerge) {
  const Town town(rules_with(), {.land = {Grid<Tile>(101, 101), {0, 10}, {0, 10}}});
  int able = 0;
  for (const Point at : Rect{0, 0, 100, 100}) {
    able += lots_allow_merging(town.rules, town.state, {at.x, at.y, 2, 2}) ? 1 : 0;
  }
  EXPECT_NEAR(able, 6100, 150);
}

// C-HOUSE-8
TEST(Houses, TheOvercrowdedWalkToTheNearestRoomOrLeave) {
  Town town(quiet_rules());
  town.settle(home, 12);
  town.settle({14, 9}, 1);
  town.pass_days(1);
  EXPECT_EQ(town.walker("homeless")->party.size(), 7U);
  town.pass_days(8);
  EXPECT_EQ(town.house({14, 9}).residents.size(), 5U);
  EXPECT_EQ(population(town.state), 10);
  EXPECT_EQ(town.state.tally.left, 3);
}

// C-USE-1
TEST(Houses, EatHalfAUnitAHeadSharedAmongTheirKinds) {
  Town town(quiet_rules());
  const std::array<Point, 3> homes{{{5, 9}, {10, 9}, {15, 9}}};
  town.settle(homes[0], 19, 8);
  town.settle(homes[1], 84, 12);
  town.settle(homes[2], 7, 2);
  for (const Point at : homes) {
    for (const char* food : {"wheat", "fruit", "meat"}) town.stock(at, food, 100);
  }
  eat_meals(town.rules, town.state);
  EXPECT_EQ(town.house(homes[0]).stock, (Stock{91, 0, 100, 100, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}));
  EXPECT_EQ(town.house(homes[1]).stock, (Stock{79, 0, 79, 100, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}));
  EXPECT_EQ(units_in(town.house(homes[2]).stock), 300);
}

// C-HEALTH-1
TEST(Houses, HealthMovesTowardTheShareWhoAreFedAndCaredFor) {
  Town town(quiet_rules());
  town.settle({2, 9}, 1000);
  town.house({2, 9}).served_until[town.service("clinic")] = 100;
  for (const Point at : Rect{5, 9, 10, 1}) town.settle(at, 60);
  EXPECT_EQ(health_target(town.rules, town.state), 71);
  update_health(town.rules, town.state);
  EXPECT_EQ(town.state.health, 52);
}

}  // namespace
}  // namespace limes::city
