#include "../town.hpp"
#include "city/government/ratings.hpp"

namespace limes::city {
namespace {

Town town_asked_for(const Request& request) {
  Rules rules = quiet_rules();
  rules.ratings.yearly_favour = -1;  // Which paid tribute cancels.
  Scenario scenario = plain();
  scenario.script.requests = {request};
  Town town(rules, scenario);
  town.pass_months(request.month);
  return town;
}

const Request money_request{
    .month = 2, .demand = Demand::money, .amount = 500, .months_allowed = 6, .reward = 9};

// C-FAV-1, C-FIN-1
TEST(Emperor, TheSalaryGoesToSavingsWhichCanBeDonated) {
  Town town(quiet_rules());
  town.order(SetSalary{Id<Rank>{5}});
  town.pass_months(3);
  EXPECT_EQ(town.state.career.savings, 60);
  EXPECT_EQ(town.refusal(Donate{61}), "city-savings-short");
  EXPECT_EQ(town.refusal(Donate{-1}), "city-nothing-donated");
  town.order(Donate{50});
  EXPECT_EQ(town.state.finance.this_year.profit(), -10);

  town.state.finance.rescue_sum = 0;
  town.state.finance.this_year.building = 30'000;
  town.pass_months(1);
  EXPECT_EQ(town.state.career.savings, 10);
}

// C-FAV-2
TEST(Emperor, GiftsCostMoreTheRicherTheGiverAndPallWithinAYear) {
  Town town(quiet_rules());
  town.state.career.savings = 1000;
  const auto offers = [&] { return town.ask<EmperorReport>(Adviser::emperor).gifts; };
  EXPECT_EQ((std::array{offers()[0].cost, offers()[1].cost, offers()[2].cost}),
            (std::array{145, 300, 600}));
  town.state.career.savings = 100'000;
  for (const int favour : {60, 65, 68, 69, 69}) {
    town.order(SendGift{Id<Gift>{2}});
    EXPECT_EQ(town.state.ratings.favour, favour);
    town.pass_months(1);
  }
  town.pass_months(9);
  EXPECT_EQ(offers()[2].favour, 3) << "the first three are forgotten";
}

// C-FAV-3
TEST(Emperor, ARequestEarnsNineInTimeOneLateAndLosesEightIgnored) {
  const auto favour_if_sent_after = [](std::optional<int> months) {
    Town town = town_asked_for(money_request);
    EXPECT_TRUE(town.warns("city-warning-request"));
    town.pass_months(months.value_or(26));
    if (months) town.order(SendRequested{0});
    EXPECT_EQ(town.refusal(SendRequested{0}), months ? "city-unknown-request" : "not refused");
    town.pass_months(4);
    EXPECT_TRUE(town.state.career.requests.empty());
    return town.state.ratings.favour - 50;
  };
  EXPECT_EQ(favour_if_sent_after(5), 9);
  EXPECT_EQ(favour_if_sent_after(6), 1);
  EXPECT_EQ(favour_if_sent_after(29), 1);
  EXPECT_EQ(favour_if_sent_after(std::nullopt), -8);
}

// C-FAV-3
TEST(Emperor, TroopsAreThatManyPeopleAndLoadsOfWeapons) {
  Town town =
      town_asked_for({.month = 1, .demand = Demand::troops, .amount = 3, .months_allowed = 6});
  town.settle({5, 9}, 5);
  town.build("warehouse", {5, 11});
  town.stock({5, 11}, "weapons", 200);
  EXPECT_EQ(town.refusal(SendRequested{0}), "city-request-short");
  town.stock({5, 11}, "weapons", 200);
  town.order(SendRequested{0});
  EXPECT_EQ(population(town.state), 2);
  EXPECT_EQ(units_in(town.work({5, 11}).stock), 100);
  EXPECT_EQ(town.faults(), "");
}

// C-FAV-4
TEST(Emperor, JudgesTheSalaryYearlyAndRewardsAMilestoneOnce) {
  Scenario scenario = plain();
  scenario.script = {.rank = Id<Rank>{3}, .milestones = {{.population = 5, .favour = 5}}};
  Town town(quiet_rules(), scenario);
  town.order(SetSalary{Id<Rank>{5}});
  rate_favour(town.rules, town.state);
  EXPECT_EQ(town.state.ratings.favour, 50 - 3);
  town.order(SetSalary{Id<Rank>{0}});
  town.state.finance.unpaid_years = 2;
  rate_favour(town.rules, town.state);
  EXPECT_EQ(town.state.ratings.favour, 47 - 6);

  town.pass_months(2);
  town.settle({5, 9}, 5);
  town.pass_months(2);
  EXPECT_EQ(town.state.ratings.favour, 41 + 5);
}

// C-FIN-5
TEST(Emperor, DebtAfterTheGrantCostsFiveThenTenThenAllButTen) {
  Rules rules = quiet_rules();
  rules.ratings.yearly_favour = 0;
  rules.ratings.favour_by_unpaid_years = {{0, 0}};
  Town town(rules);
  Finance& finance = town.state.finance;
  finance.this_year.building = finance.treasury() + 5000;
  town.pass_months(1);
  EXPECT_EQ(town.state.ratings.favour, 50);

  finance.this_year.building += finance.treasury() + 1;
  for (const auto& [months, favour] : {std::pair{11, 45}, {1, 35}, {11, 35}, {1, 10}}) {
    town.pass_months(months);
    EXPECT_EQ(town.state.ratings.favour, favour);
  }
  town.state.ratings.favour = 40;
  town.pass_months(13);
  EXPECT_EQ(town.state.ratings.favour, 40);
}

}  // namespace
}  // namespace limes::city
