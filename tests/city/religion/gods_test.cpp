#include "city/religion/gods.hpp"

#include "../town.hpp"
#include "city/hazards/acts.hpp"
#include "city/houses/sentiment.hpp"
#include "city/layout/layout.hpp"
#include "city/religion/festivals.hpp"

namespace limes::city {
namespace {

constexpr GodId ceres{0};
constexpr GodId mercury{2};
constexpr GodId mars{3};
constexpr GodId venus{4};

Town devout_town(int people) {
  Rules rules = quiet_rules();
  rules.religion = rules_with().religion;
  rules.houses[LevelId{0}].capacity = 5000;
  Town town(rules);
  town.state.script.uprising.reset();
  town.settle({1, 9}, people);
  return town;
}

/// So many small temples for each god, in rows. Each has a worker until the next labour job.
void build_temples(Town& town, std::array<int, 5> counts) {
  for (const GodId god : town.rules.gods.ids()) {
    for (int place = 0; place < counts[god.index()]; ++place) {
      const Point at{2 * place + 2, 12 + 2 * god.value};
      town.build("temple_of_" + town.rules.gods[god].key, at);
      town.work(at).workers = 1;
    }
  }
}

int target_of(const Town& town, GodId god) {
  return regards_of(town.rules, town.state)[god].target();
}

// C-GOD-1, C-GOD-2, C-GOD-4
TEST(Gods, TheTargetIsCoverageAndTheMemoryOfAFestival) {
  Town town = devout_town(3000);
  build_temples(town, {2, 2, 2, 2, 2});
  add_building(town.rules, town.state, town.type("oracle"), {20, 20, 2, 2});
  for (const auto& [months, target] : {std::pair{0, 78}, {20, 58}, {40, 38}, {90, 38}}) {
    town.state.religion.gods[ceres].months_since_festival = months;
    EXPECT_EQ(target_of(town, ceres), target);
  }
  town.work({2, 12}).workers = 0;
  EXPECT_EQ(target_of(town, ceres), 41 - 28);
}

// C-GOD-3, C-GOD-4
TEST(Gods, AllButVenusMindHavingTheMostTemplesOrTheFewest) {
  const auto jealousies = [](std::array<int, 5> temples) {
    Town town = devout_town(3000);
    build_temples(town, temples);
    std::vector<int> awards;
    for (const Regard& regard : regards_of(town.rules, town.state)) {
      awards.push_back(regard.jealousy);
    }
    return awards;
  };
  EXPECT_EQ(jealousies({2, 3, 3, 4, 3}), (std::vector{-25, 0, 0, 50, 0}));
  EXPECT_EQ(jealousies({2, 2, 3, 4, 4}), (std::vector{0, 0, 0, 0, 0}));
  EXPECT_EQ(jealousies({2, 3, 3, 4, 1}), (std::vector{0, 0, 0, 50, 0}));
}

// C-GOD-4
TEST(Gods, ForgiveASmallTownAndOneThatMayNotBuildTheirTemples) {
  for (const auto& [people, floor] : {std::pair{99, 50}, {100, 40}, {399, 20}, {500, 12}}) {
    EXPECT_EQ(target_of(devout_town(people), mars), floor) << people;
  }
  Town town = devout_town(3000);
  for (const char* key : {"temple_of_mars", "large_temple_of_mars"}) {
    town.state.charter.withheld.add(town.type(key));
  }
  EXPECT_EQ(target_of(town, mars), 50);
}

// C-GOD-5, C-GOD-6
TEST(Gods, MoodFallsOneADayAndWrathGathersBelowForty) {
  Town town = devout_town(600);
  town.state.script.uprising = 0;
  town.rules.religion.curse_wrath = town.rules.religion.fury_months = 100;
  Temper& temper = town.state.religion.gods[ceres];
  temper = {.mood = 100, .months_since_festival = 40, .may_bless = false};
  town.pass_days(60);
  EXPECT_EQ(temper.mood, 40);
  EXPECT_EQ(temper.wrath, 0);
  EXPECT_TRUE(temper.may_bless);
  town.pass_days(40);
  EXPECT_EQ(temper.mood, 0) << "6 months and 4 days";
  town.pass_until([&] { return temper.wrath == 50; });
  EXPECT_TRUE(town.warns("city-warning-wrath"));
  temper.mood = 100;
  town.pass_days(45);
  EXPECT_EQ(temper.wrath, 0);
}

// C-GOD-7
TEST(Gods, BlessCurseAndRageByTheFirstRowThatHolds) {
  const auto after = [](Temper temper) {
    Town town = devout_town(600);
    town.state.religion.gods[ceres] = temper;
    let_god_act(town.rules, town.state, ceres);
    const Temper& now = town.state.religion.gods[ceres];
    return std::tuple{town.state.events.empty() ? "" : town.state.events[0].message.id, now.mood,
                      now.wrath};
  };
  using After = std::tuple<std::string, int, int>;
  EXPECT_EQ(after({.mood = 100}), After("city-god-blesses", 50, 0));
  EXPECT_EQ(after({.mood = 100, .may_bless = false}), After("", 100, 0));
  EXPECT_EQ(after({.mood = 35, .wrath = 20}), After("", 35, 20));
  EXPECT_EQ(after({.mood = 35, .wrath = 21}), After("city-god-curses", 23, 0));
  EXPECT_EQ(after({35, 50, 3, true, false}), After("", 35, 50));
  EXPECT_EQ(after({35, 50, 4, true, false}), After("city-god-rages", 5, 0));
}

// C-GOD-7
TEST(Gods, ANeglectedGodStrikesOnTheFirstDayOfAMonth) {
  Town town = devout_town(600);
  town.pass_until([&] { return town.has_announced("city-god-curses"); });
  EXPECT_EQ(town.state.tick % town.rules.time.ticks_per_month(), 1);
}

// C-GOD-8
TEST(Gods, VenusMovesEveryHouseAndMarsStirsRebels) {
  Town town = devout_town(600);
  const auto sentiment_after = [&](const Act& act) {
    perform(town.rules, town.state, act);
    return city_sentiment(town.rules, town.state);
  };
  town.state.health = 90;
  EXPECT_EQ(sentiment_after(town.rules.gods[venus].blessing), 95);
  EXPECT_EQ(sentiment_after(town.rules.gods[venus].curse), 45);
  EXPECT_EQ(town.state.health, 80);
  EXPECT_EQ(sentiment_after(town.rules.gods[venus].fury), 30);
  EXPECT_EQ(town.state.health, 30);
  EXPECT_TRUE(town.state.religion.plague_sent);

  EXPECT_FALSE(perform(town.rules, town.state, town.rules.gods[mars].fury).message) << "no legion";
  EXPECT_EQ(town.state.religion.rebels, 0);
  perform(town.rules, town.state, town.rules.gods[mars].curse);
  perform(town.rules, town.state, town.rules.gods[mars].blessing);
  EXPECT_EQ(town.state.religion.rebels, 6);
  EXPECT_EQ(town.state.religion.doomed_invaders, 10);
}

// C-GOD-8
TEST(Gods, MercuryFillsSpoilsAndBurnsAStore) {
  Town town = devout_town(600);
  town.build("granary", {5, 11});
  const God& god = town.rules.gods[mercury];
  perform(town.rules, town.state, god.blessing);
  EXPECT_EQ(units_in(town.work({5, 11}).stock), 2400);
  perform(town.rules, town.state, god.curse);
  EXPECT_EQ(units_in(town.work({5, 11}).stock), 800);
  EXPECT_EQ(perform(town.rules, town.state, god.fury).at, (Point{6, 12}));
  EXPECT_EQ(town.state.fires.size(), 9U);
  EXPECT_EQ(town.faults(), "");
}

// C-FEST-1
TEST(Festivals, CostByThePeopleAndAreHeldOneAtATime) {
  Town town = devout_town(2350);
  const std::vector<FestivalOffer> offers = town.ask<ReligionReport>(Adviser::religion).offers;
  EXPECT_EQ((std::array{offers[0].cost, offers[1].cost, offers[2].cost, offers[2].wine}),
            (std::array{127, 255, 510, 5}));
  const HoldFestival large{mars, offers[2].size};
  EXPECT_EQ(town.refusal(large), "city-festival-needs-wine");
  EXPECT_EQ(town.refusal(HoldFestival{GodId{9}, large.size}), "city-unknown-festival");

  town.build("warehouse", {5, 11});
  town.stock({5, 11}, "wine", 600);
  town.order(large);
  EXPECT_EQ(town.refusal(large), "city-festival-pending");
  EXPECT_EQ(town.state.finance.this_year.festivals, 510);
  EXPECT_EQ(units_in(town.work({5, 11}).stock), 100);
  town.pass_months(3);
  EXPECT_EQ(town.state.religion.gods[mars].months_since_festival, 3);
  town.pass_months(1);
  EXPECT_EQ(town.state.religion.gods[mars].months_since_festival, 0);
  EXPECT_EQ(town.faults(), "");
}

// C-FEST-2
TEST(Festivals, EachOfTheTwoGainsComesOnceInTwelveMonths) {
  Town town = devout_town(600);
  std::vector<int> gains;
  for (int festival = 0; festival < 8; ++festival) {
    set_sentiment(town.rules, town.state, town.house({1, 9}), 50);
    town.order(HoldFestival{ceres, Id<Festival>{0}});
    for (int month = 0; month < 2; ++month) count_down_festival(town.rules, town.state);
    gains.push_back(city_sentiment(town.rules, town.state) - 50);
  }
  EXPECT_EQ(gains, (std::vector{7, 2, 0, 0, 0, 0, 7, 2}));
}

// C-GOD-8
TEST(Gods, NoUprisingIsToldOfWhereTheRulesAllowNone) {
  Town town = devout_town(600);
  town.rules.war.uprisings = false;
  EXPECT_FALSE(perform(town.rules, town.state, town.rules.gods[mars].curse).message);
  EXPECT_EQ(town.state.religion.rebels, 0);
}

}  // namespace
}  // namespace limes::city
