#include "city/government/ratings.hpp"

#include "../town.hpp"
#include "city/commands/plans.hpp"

namespace limes::city {
namespace {

// C-RATE-1
TEST(Ratings, CultureIsFiveScoresFromWorkingBuildings) {
  Town town(quiet_rules());
  town.settle({5, 9}, 400, 1, 13);
  town.settle({6, 9}, 220, 1, 14);
  town.settle({7, 9}, 1380, 1, 21);
  int row = 11;
  for (const auto& [key, count] : {std::pair{"theatre", 3},
                                   {"temple_of_ceres", 10},
                                   {"library", 2},
                                   {"school", 4},
                                   {"academy", 1}}) {
    // The last of each has no worker.
    for (int place = 0; place <= count; ++place) {
      town.build(key, {3 * place, row});
      town.work({3 * place, row}).workers = place < count ? 1 : 0;
    }
    row += 3;
  }
  rate_culture(town.rules, town.state);
  EXPECT_EQ(town.state.ratings.culture, 12 + 14 + 8 + 6 + 1);
}

// C-RATE-2
TEST(Ratings, ProsperityGainsYearlyUpToTheMeanOfTheHouses) {
  Town town(quiet_rules());
  for (const Point at : Rect{1, 8, 15, 2}) town.settle(at, 1, 7, 5);
  for (const Point at : Rect{1, 11, 10, 1}) town.settle(at, 1, 11, 5);
  town.state.finance.this_year.taxes = 1;
  town.state.finance.wage_sum = 12 * 32;
  rate_prosperity(town.rules, town.state);
  EXPECT_EQ(town.state.ratings.prosperity, 5 + 1 + 1) << "a gain, full employment and good wages";
  town.state.ratings.prosperity = 40;
  rate_prosperity(town.rules, town.state);
  EXPECT_EQ(town.state.ratings.prosperity, 42);
}

// C-RATE-3
TEST(Ratings, PeaceGrowsWithCalmYearsAndFallsWithRuins) {
  Town town(quiet_rules());
  town.pass_years(3);
  EXPECT_EQ(town.state.ratings.peace, 2 + 2 + 5);
  town.build("forum", {5, 11});
  town.build("market", {8, 11});
  town.build("prefecture", {11, 11});
  for (const int x : {5, 8, 11}) ruin(town.rules, town.state, {x, 11});
  town.pass_years(2);
  EXPECT_EQ(town.state.ratings.peace, 9 + (5 - 2) + 2);
}

// C-RATE-3
TEST(Ratings, NoFortificationsLossCostsPeace) {
  Town town(quiet_rules());
  for (const BuildingType& type : town.rules.buildings) {
    const bool fortifies = type.menu == "works" || type.form == Form::gate || type.quarters;
    if (!fortifies) continue;
    const Rect site{5, 20, type.width, type.height};
    erect(town.rules, town.state, town.type(type.key), site);
    ruin(town.rules, town.state, site.corner());
    EXPECT_EQ(town.state.building_at(site.corner()), nullptr) << type.key;
    EXPECT_EQ(town.state.ruins_this_year, 0) << type.key;
  }
}

// C-FAV-4
TEST(Ratings, FavourFadesAndFallsFastWithTributeUnpaid) {
  Town town(quiet_rules());
  town.pass_years(1);
  EXPECT_EQ(town.state.ratings.favour, 49);
  town.state.finance.this_year.building = town.state.finance.treasury();
  town.pass_years(3);
  EXPECT_EQ(town.state.ratings.favour, 49 - 5 - 7 - 10);
}

// C-RATE-4
TEST(Ratings, AScenarioIsWonOnAllItsGoalsAndLostAtItsTimeLimit) {
  const auto outcome = [](const Goals& goals) {
    Scenario scenario = plain();
    scenario.goals = goals;
    Town town(quiet_rules(), scenario);
    town.settle({5, 9}, 5);
    town.pass_years(3);
    return town.state.outcome;
  };
  EXPECT_EQ(outcome({}), std::nullopt);
  EXPECT_EQ(outcome({.population = 5, .ratings = {.peace = 4}, .years = 2}), Outcome::won);
  EXPECT_EQ(outcome({.population = 6, .ratings = {.peace = 4}, .years = 2}), Outcome::lost);
  EXPECT_EQ(outcome({.housing = Housed{LevelId{0}, 5}, .years = 2}), Outcome::won);
  EXPECT_EQ(outcome({.housing = Housed{LevelId{1}, 5}, .years = 2}), Outcome::lost);
}

}  // namespace
}  // namespace limes::city
