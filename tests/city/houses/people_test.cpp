#include "../town.hpp"
#include "city/houses/sentiment.hpp"

namespace limes::city {
namespace {

Rules with_roomy_tents(Rules rules) {
  rules.houses[LevelId{0}].capacity = 500;
  return rules;
}

Rules with_migrants() {
  Rules rules = quiet_rules();
  rules.migration = rules_with().migration;
  return rules;
}

std::ptrdiff_t people_aged(Town& town, Point at, int age) {
  return std::ranges::count(town.house(at).residents, age);
}

// C-POP-1, C-POP-2
TEST(People, AgeEachYearAndDieByDecadeDealtHouseByHouse) {
  Town town(with_roomy_tents(quiet_rules()));
  town.settle({5, 9}, 100, 1, 62);
  town.settle({6, 9}, 29, 1, 62);
  town.settle({6, 9}, 1, 1, 65);
  town.settle({7, 9}, 2, 1, 99);
  town.state.health = 55;
  renew_generations(town.rules, town.state);
  EXPECT_EQ(town.state.tally.died, 19 + 2);
  EXPECT_EQ(people_aged(town, {5, 9}, 63), 90);
  EXPECT_EQ(people_aged(town, {6, 9}, 63), 21);
  EXPECT_EQ(people_aged(town, {6, 9}, 66), 0) << "the oldest goes first";
  EXPECT_EQ(population(town.state), 111);
}

// C-POP-3
TEST(People, AreBornWhereThereIsRoomAndTheCharterAllows) {
  const auto births = [](int capacity, std::optional<int> cap) {
    Town town(quiet_rules());
    town.rules.houses[LevelId{0}].capacity = capacity;
    set_charter(town.state, {cap});
    town.settle({5, 9}, 210, 1, 24);
    town.settle({6, 9}, 1, 1, 5);
    renew_generations(town.rules, town.state);
    EXPECT_EQ(people_aged(town, {6, 9}, 0), 0) << "no parent lives there";
    return people_aged(town, {5, 9}, 0);
  };
  EXPECT_EQ(births(500, std::nullopt), 33);
  EXPECT_EQ(births(215, std::nullopt), 5);
  EXPECT_EQ(births(500, 220), 9);
}

// C-POP-4, C-MOOD-3, C-HOUSE-1
TEST(People, WalkInFromTheEntryOnePartyToAHouseAndCountOnArrival) {
  Town town(with_migrants());
  town.drag("house_plot", {20, 8}, {29, 9});
  town.pass_days(4);
  EXPECT_EQ(population(town.state), 0);
  IdSet<Building> goals;
  for (const Walker& walker : town.state.walkers) {
    EXPECT_TRUE(goals.add(walker.goal.value()));
    EXPECT_LE(walker.party.size(), 4U);
    EXPECT_LE(std::ranges::max(walker.party), 50);
    EXPECT_TRUE(walker.party.size() < 2 || walker.party[1] >= 10);
  }
  EXPECT_EQ(town.state.tally.arrived, 4 * 6) << "six a day, at the 60 of a town with no houses";
  town.pass_days(60);
  EXPECT_EQ(population(town.state), 100);
  EXPECT_EQ(inhabited_houses_by_level(town.rules, town.state).at(0), 20);
}

// C-MOOD-1
TEST(People, FeelTaxWagesUnemploymentAndHunger) {
  Town town(with_roomy_tents(quiet_rules()));
  const auto change = [&](int tax, int wage, int unemployment, int people = 2000) {
    const Finance finance{.tax_rate = tax, .wage = wage, .rome_wage = 30};
    return common_feeling(town.rules, finance, people, unemployment).sum();
  };
  EXPECT_EQ(change(10, 32, 12), -1) << "0 with one food";
  EXPECT_EQ(change(0, 29, 0), 3 - 1 + 1);
  EXPECT_EQ(change(25, 20, 26), -6 - 5 - 3);
  EXPECT_EQ(change(7, 30, 50, 999), -1) << "a small town is patient";

  town.settle({5, 9}, 199, 1, 5);
  town.pass_days(1);
  EXPECT_EQ(city_sentiment(town.rules, town.state), 70);
  town.settle({5, 9}, 100, 1, 5);
  town.pass_days(8);
  EXPECT_EQ(city_sentiment(town.rules, town.state), 60);

  town.settle({8, 9}, 5, 3, 5);
  for (const int expected : {70, 69, 67, 65}) {
    town.pass_days(8);
    EXPECT_EQ(town.house({8, 9}).sentiment, expected) << "+1 for work, and −1, −2, −3, −3 unfed";
  }
}

// C-MOOD-2, C-MOOD-3
TEST(People, LeaveAnUnhappyTownPoorestFirstAfterTwoDays) {
  Town town(with_roomy_tents(with_migrants()));
  town.settle({5, 9}, 9, 3);
  town.settle({8, 9}, 500);
  town.pass_days(1);
  for (const int x : {5, 8}) set_sentiment(town.rules, town.state, town.house({x, 9}), 25);
  town.pass_days(3);
  EXPECT_EQ(population(town.state), 509) << "two days to reverse, and three people are no party";
  town.pass_days(1);
  EXPECT_EQ(town.house({8, 9}).residents.size(), 496U);
  EXPECT_EQ(town.house({5, 9}).residents.size(), 7U);
  EXPECT_TRUE(town.warns("city-warning-unhappy"));
  EXPECT_TRUE(town.warns("city-warning-unemployment"));

  for (const int x : {5, 8}) set_sentiment(town.rules, town.state, town.house({x, 9}), 45);
  EXPECT_TRUE(town.warns("city-warning-no-settlers"));
}

// G-CHARTER-1
TEST(People, StopAtTheChartersCapAndDriftAwayAboveIt) {
  Town town(with_migrants());
  set_charter(town.state, {.population_cap = 70});
  town.drag("house_plot", {5, 8}, {24, 9});
  town.pass_days(60);
  EXPECT_EQ(population(town.state), 70);

  set_charter(town.state, {.population_cap = 41});
  town.pass_days(10);
  EXPECT_EQ(population(town.state), 62);
  town.pass_days(40);
  EXPECT_EQ(population(town.state), 41);
}

}  // namespace
}  // namespace limes::city
