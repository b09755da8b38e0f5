#include "city/hazards/acts.hpp"
#include "city/hazards/crime.hpp"
#include "city/hazards/plague.hpp"
#include "city/houses/sentiment.hpp"
#include "town.hpp"

namespace limes::city {
namespace {

Town restless_town() {
  Rules rules = quiet_rules();
  rules.crime = rules_with().crime;
  rules.health = rules_with().health;
  rules.houses[LevelId{0}].capacity = 2000;
  return Town(rules);
}

// C-CRIME-1
TEST(Crime, TheOffenceFollowsTheSentimentOfTownAndHouse) {
  const Rules rules = rules_with();
  EXPECT_EQ(offence_for(rules, 29, 10), Offence::riot);
  EXPECT_EQ(offence_for(rules, 30, 10), Offence::theft);
  EXPECT_EQ(offence_for(rules, 29, 11), Offence::theft);
  EXPECT_EQ(offence_for(rules, 59, 30), Offence::protest);
  EXPECT_EQ(offence_for(rules, 60, 0), Offence::protest);
  EXPECT_EQ(offence_for(rules, 20, 50), Offence::none);
}

// C-CRIME-1
TEST(Crime, AHouseOffendsOnceInEachWayUntilItIsContentAgain) {
  Town town = restless_town();
  town.settle({5, 9}, 5);
  const auto offences_at = [&](int sentiment) {
    set_sentiment(town.rules, town.state, town.house({5, 9}), sentiment);
    for (int day = 0; day < 60; ++day) run_crime(town.rules, town.state);
    return std::pair{town.state.unrest.protests, town.state.unrest.thefts};
  };
  EXPECT_EQ(offences_at(40), std::pair(1, 0));
  EXPECT_EQ(offences_at(20), std::pair(1, 1));
  EXPECT_EQ(offences_at(40), std::pair(1, 1));
  EXPECT_EQ(offences_at(50), std::pair(1, 1));
  EXPECT_EQ(offences_at(49), std::pair(2, 1));
}

// C-CRIME-2
TEST(Crime, AThiefTakesAQuarterOfTheYearsTaxUpToFourHundred) {
  const auto stolen_from = [](int taxes) {
    Town town = restless_town();
    town.settle({5, 9}, 5);
    town.state.finance.this_year.taxes = taxes;
    commit(town.rules, town.state, town.at({5, 9}).id, Offence::theft);
    return town.state.finance.this_year.theft;
  };
  EXPECT_EQ(stolen_from(20), 0);
  EXPECT_EQ(stolen_from(900), 225);
  EXPECT_NEAR(stolen_from(9000), 368, 32);
}

// C-CRIME-3
TEST(Crime, RiotersWreckWhatTheyDoNotSpareUntilAPrefectCatchesThem) {
  Town town = restless_town();
  town.settle({20, 9}, 5);
  town.settle({21, 9}, 5, 6);
  town.build("warehouse", {20, 11});
  town.build("palisade", {19, 9});
  town.build("moat", {18, 9});
  town.build("pit", {22, 9});
  town.build("barber", {23, 9});
  town.build("barber", {26, 9});
  sway_all_houses(town.rules, town.state, 0, 5);
  commit(town.rules, town.state, town.at({20, 9}).id, Offence::riot);
  EXPECT_EQ(town.state.lots[(Point{20, 9})].cover, Cover::rubble);
  EXPECT_EQ(town.house({21, 9}).sentiment, 25);
  EXPECT_TRUE(town.warns("city-warning-riot"));
  town.rules.crime.restraint = {{0, 1000}};

  town.pass_until([&] { return !town.state.building_at({23, 9}); });
  town.pass_ticks(80);
  EXPECT_NE(town.state.building_at({26, 9}), nullptr) << "he pauses";
  town.build("prefecture", {3, 9});
  town.provide_workers();
  town.pass_until([&] { return town.walker("rioter") == nullptr; });
  for (const int x : {3, 18, 19, 21, 22}) EXPECT_NE(town.state.building_at({x, 9}), nullptr) << x;
  EXPECT_NE(town.state.building_at({20, 11}), nullptr);
  EXPECT_EQ(town.faults(), "");
}

// C-RATE-3
TEST(Crime, ARiotAndItsRuinsCostPeaceAtTheYearsEnd) {
  Town town(quiet_rules());
  town.settle({21, 9}, 5, 6);
  town.state.ratings.peace = 20;
  town.state.calm_years = 3;
  town.state.ruins_this_year = 2;
  town.state.unrest = {.riots = 1};
  town.pass_ticks(ticks_left_in_year(town.rules, town.state));
  EXPECT_EQ(town.state.ratings.peace, 20 - 2);
  EXPECT_EQ(town.state.calm_years, 0);
}

// C-HEALTH-2
TEST(Plague, BurnsWholeHousesWithoutADoctorFirstUntilItsTollIsMet) {
  Town town = restless_town();
  town.rules.health.sick_percent = 8;
  town.rules.health.sick_percent_spread = 1;
  town.settle({2, 9}, 1820);
  town.serve({2, 9}, "clinic");
  for (const int x : {4, 6, 8}) town.settle({x, 9}, 60);
  for (const int x : {10, 13}) {
    town.build("hospital", {x, 11});
    town.work({x, 11}).workers = 30;
  }
  EXPECT_EQ(plague_toll(town.rules, town.state, 160), 100);

  town.state.religion.plague_sent = true;
  town.state.health = 40;
  risk_plague(town.rules, town.state);
  EXPECT_EQ(population(town.state), 2000);
  town.state.health = 39;
  risk_plague(town.rules, town.state);
  EXPECT_EQ(population(town.state), 1880);
  EXPECT_EQ(town.state.health, 49);
  EXPECT_EQ(std::ranges::count(town.state.fires, false, &Fire::spreads), 2);
  EXPECT_EQ(town.faults(), "");
}

// C-EVENT-1
TEST(RandomEvents, ComeOnlyIfEnabledAndAsOftenAsTheirChance) {
  Town town = restless_town();
  town.settle({2, 9}, 201);
  town.state.script.events.add(town.rules.events.find("bad_water").value());
  int times = 0;
  for (int month = 0; month < 12'800; ++month) {
    town.state.health = 81;
    draw_random_event(town.rules, town.state);
    times += town.state.health == 31 ? 1 : 0;
  }
  EXPECT_NEAR(times, 200, 45);
  EXPECT_EQ(town.state.finance.rome_wage, 30);
}

// C-EVENT-1
TEST(RandomEvents, MoveRomesWageWithinBoundsAndTakeAPit) {
  Town town = restless_town();
  const auto happen = [&](std::string_view key) {
    return perform(town.rules, town.state,
                   town.rules.events[town.rules.events.find(key).value()].act)
        .message.has_value();
  };
  while (happen("wage_rise")) EXPECT_GT(town.state.finance.rome_wage, 30);
  EXPECT_EQ(town.state.finance.rome_wage, 45);
  while (happen("wage_fall")) EXPECT_GE(town.state.finance.rome_wage, 2);
  EXPECT_LE(town.state.finance.rome_wage, 5);

  EXPECT_FALSE(happen("landslide")) << "no route is open";
  town.build("clay_pit", {32, 20});
  EXPECT_TRUE(happen("pit_flood"));
  EXPECT_FALSE(happen("pit_flood"));
}

}  // namespace
}  // namespace limes::city
