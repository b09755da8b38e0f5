#include "../town.hpp"

namespace limes::city {
namespace {

Town penniless_town(Rules rules = quiet_rules()) {
  Scenario scenario = plain();
  scenario.funds = 0;
  return Town(std::move(rules), scenario);
}

void spend(Town& town, int sum) {
  town.state.finance.this_year.building += sum;
}

// C-TIME-4
TEST(Finance, DifficultyScalesFundsAndSetsFavour) {
  Scenario scenario = plain();
  EXPECT_EQ(Town(rules_with(), scenario).state.finance.treasury(), 15'000);
  scenario.difficulty = rules_with().difficulties.find("very_hard");
  const Town town(rules_with(), scenario);
  EXPECT_EQ(town.state.finance.treasury(), 7'500);
  EXPECT_EQ(town.state.ratings.favour, 40);
}

// C-FIN-1
TEST(Finance, NothingCanBeOrderedAtTheLimitOfDebt) {
  Town town = penniless_town();
  spend(town, 4999);
  town.build("well", {5, 5});
  EXPECT_EQ(town.refusal(Build{town.type("well"), {6, 6}, {6, 6}}), "city-no-credit");
  EXPECT_EQ(town.refusal(ClearLand{{5, 5}, {5, 5}}), "city-no-credit");
}

// C-FIN-2
TEST(Finance, WagesAreTenthsOfADenariusAYear) {
  Town town;
  town.build("forum", {5, 11});
  town.work({5, 11}).workers = 850;
  pay_wages(town.rules, town.state);
  EXPECT_EQ(town.state.finance.this_year.wages, 212);
}

// C-FIN-3
TEST(Finance, InterestIsChargedOnDebtAndLoan) {
  const auto interest = [](int overdrawn, int loan) {
    Town town = penniless_town();
    spend(town, overdrawn);
    town.state.finance.loan = loan;
    pay_interest(town.rules, town.state);
    return town.state.finance.this_year.interest;
  };
  EXPECT_EQ(interest(3000, 0), 25);
  EXPECT_EQ(interest(119, 0), 0);
  EXPECT_EQ(interest(1000, 2000), 25);
}

// C-FIN-4
TEST(Finance, RescueIsAGrantThenALoanAndThenNothing) {
  Town town = penniless_town();
  const Finance& finance = town.state.finance;
  town.state.ratings.prosperity = 10;
  for (const int expected : {10'000, 10'000, -5000}) {
    spend(town, finance.treasury() + 5000);
    town.pass_days(1);
    EXPECT_EQ(finance.treasury(), expected);
  }
  EXPECT_EQ(finance.loan, 15'000);
  EXPECT_EQ(town.state.ratings.prosperity, 7);

  grant(town.state, 9000);
  repay_loan(town.state);
  EXPECT_EQ(finance.loan, 11'000);
  EXPECT_EQ(finance.treasury(), 0);
}

// C-TAX-1, C-TAX-2
TEST(Finance, TaxAccruesInFractionsIsCollectedWholeAndLapses) {
  Town town(quiet_rules());
  town.settle({5, 9}, 19, 8);
  House& house = town.house({5, 9});
  accrue_taxes(town.rules, town.state);
  EXPECT_EQ(house.tax_owed, 399);
  for (int month = 1; month < 5; ++month) accrue_taxes(town.rules, town.state);
  collect_tax(town.state, house);
  EXPECT_EQ(town.state.finance.this_year.taxes, 9);
  EXPECT_EQ(town.state.finance.tax_carried, 195);

  town.pass_years(1);
  EXPECT_EQ(house.tax_owed, count_of(house.residents) * 3 * 7) << "January's alone";
}

// C-TRIB-1, C-TRIB-2
TEST(Finance, TributeIsAQuarterOfTheProfitOrTheMinimum) {
  const auto books = [](int people, int profit, int granted) {
    Town town = penniless_town();
    town.settle({5, 9}, people);
    town.state.finance.this_year = {.taxes = 3000, .wages = 3000 - profit};
    grant(town.state, granted);
    pay_tribute(town.rules, town.state);
    const Finance& finance = town.state.finance;
    return std::array{finance.this_year.tribute, finance.this_year.tribute_from_profit,
                      finance.unpaid_years};
  };
  EXPECT_EQ(books(2500, 2000, 9000), (std::array{500, 500, 0}));
  EXPECT_EQ(books(2500, 400, 0), (std::array{300, 300, 0}));
  EXPECT_EQ(books(400, 10, 0), (std::array{50, 10, 0}));
  EXPECT_EQ(books(2500, -10, 9000), (std::array{200, 0, 0}));
  EXPECT_EQ(books(400, -10, 9000), (std::array{0, 0, 0}));
  EXPECT_EQ(books(2500, -10, 0), (std::array{0, 0, 1}));
}

// G-REPORT-2
TEST(Finance, ARescueYieldsNothingAndInACampaignNeverRunsOut) {
  Town alone = penniless_town();
  spend(alone, 5000);
  alone.pass_years(1);
  EXPECT_EQ(alone.state.finance.last_year.value().tribute, 2500);
  EXPECT_EQ(alone.state.finance.last_year.value().tribute_from_profit, 0);

  Town town = penniless_town(rules_with("campaign"));
  for (int year = 0; year < 5; ++year) {
    spend(town, town.state.finance.treasury() + 5000);
    town.pass_days(1);
    EXPECT_GT(town.state.finance.treasury(), 0);
    town.pass_ticks(ticks_left_in_year(town.rules, town.state));
  }
  town.state.finance.this_year.taxes = 20'000;
  town.pass_years(1);
  EXPECT_GT(town.state.finance.last_year.value().tribute, 0);
  EXPECT_EQ(town.state.finance.last_year.value().tribute_from_profit, 0);
  EXPECT_EQ(town.faults(), "");
}

}  // namespace
}  // namespace limes::city
