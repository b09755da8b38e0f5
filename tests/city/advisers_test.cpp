#include "city/houses/sentiment.hpp"
#include "town.hpp"

namespace limes::city {
namespace {

bool advises(const std::vector<Warning>& advice, std::string_view message) {
  return std::ranges::any_of(advice, [&](const Warning& one) { return one.message.id == message; });
}

Town young_village() {
  Town town;
  found_village(town);
  town.pass_months(14);
  return town;
}

TEST(Advisers, AgreeWithTheTownAndChangeNothing) {
  const Town town = young_village();
  const std::string before = town.hash();
  const auto people = town.ask<PopulationReport>(Adviser::population);
  EXPECT_EQ(std::accumulate(people.ages.begin(), people.ages.end(), 0), population(town.state));
  EXPECT_TRUE(advises(town.ask<LabourReport>(Adviser::labour).advice, "city-advice-workers-idle"));
  EXPECT_GT(town.ask<MoneyReport>(Adviser::money).taxed_percent, 90);
  EXPECT_TRUE(advises(town.ask<HealthReport>(Adviser::health).advice, "city-advice-no-doctor"));
  EXPECT_TRUE(
      advises(town.ask<EducationReport>(Adviser::education).advice, "city-advice-cover-all"));
  EXPECT_EQ(town.ask<EntertainmentReport>(Adviser::entertainment).services.size(), 4U);
  EXPECT_TRUE(
      advises(town.ask<ReligionReport>(Adviser::religion).advice, "city-advice-more-temples"));
  EXPECT_TRUE(
      advises(town.ask<EmperorReport>(Adviser::emperor).advice, "city-advice-save-for-gift"));

  const History history = std::get<History>(must(answer(town.rules, town.state, HistoryQuery{})));
  ASSERT_EQ(history.months.size(), 14U);
  EXPECT_EQ(history.months.back().treasury, town.state.finance.treasury());
  EXPECT_EQ(town.hash(), before);
}

// G-CHARTER-1
TEST(Advisers, PromiseNoRoomAndNoMigrantsAtTheCap) {
  Town town = young_village();
  town.drag("house_plot", {24, 8}, {26, 9});
  sway_all_houses(town.rules, town.state, 100);
  ASSERT_GT(snapshot_of(town.rules, town.state).people.room, 0);
  ASSERT_GT(town.ask<PopulationReport>(Adviser::population).migration, 0);

  town.state.charter.population_cap = population(town.state);
  EXPECT_EQ(snapshot_of(town.rules, town.state).people.room, 0);
  EXPECT_EQ(town.ask<PopulationReport>(Adviser::population).migration, 0);
  town.state.charter.population_cap = population(town.state) - 100;
  EXPECT_EQ(town.ask<PopulationReport>(Adviser::population).migration,
            -town.rules.migration.leaving_over_cap);
}

// C-RISK-1
TEST(Advisers, AskForNoPrefectureWhereNothingBurns) {
  Town town;
  found_village(town);
  town.clear({6, 9});
  EXPECT_EQ(snapshot_of(town.rules, town.state).next_step, town.type("prefecture"));
  town.state.climate = Climate::northern;
  EXPECT_NE(snapshot_of(town.rules, town.state).next_step, town.type("prefecture"));
}

TEST(Advisers, ForetellTheYearsChangeInEachRating) {
  Town town = young_village();
  town.pass_ticks(ticks_left_in_year(town.rules, town.state) - 1);
  const auto report = town.ask<RatingsReport>(Adviser::ratings);
  const auto foretold = [](const RatingView& view) {
    int value = view.value;
    for (const Factor& factor : view.factors) value += factor.value;
    return std::clamp(value, 0, view.ceiling.value_or(100));
  };
  town.pass_ticks(1);
  EXPECT_EQ(town.state.ratings.peace, foretold(report.peace));
  EXPECT_EQ(town.state.ratings.favour, foretold(report.favour));
  EXPECT_EQ(town.state.ratings.prosperity, foretold(report.prosperity));
}

TEST(Advisers, EveryWalkerCanBeAskedWhatHeIsDoing) {
  const Town town = young_village();
  ASSERT_FALSE(town.state.walkers.empty());
  for (const Walker& walker : town.state.walkers) {
    const auto details =
        std::get<WalkerDetails>(must(answer(town.rules, town.state, WalkerQuery{walker.serial})));
    EXPECT_EQ(details.path.front(), walker.at);
    EXPECT_EQ(details.home.has_value(), walker.home.has_value());
  }
  EXPECT_EQ(refusal_of(answer(town.rules, town.state, WalkerQuery{-1})), "city-walker-gone");
}

TEST(Advisers, OverlaysShowEachHousesOwnState) {
  Town town(quiet_rules());
  const Point home{5, 9};
  town.settle(home, 5);
  town.build("barber", {40, 5});
  town.serve(home, "school");
  town.house(home).served_until[town.service("baths")] = 40;
  set_sentiment(town.rules, town.state, town.house(home), 10);
  const auto value = [&](const OverlayQuery& query, Point at) {
    return std::get<OverlayMap>(must(answer(town.rules, town.state, query)))
        .values[town.state.lots.index_of(at)];
  };
  EXPECT_EQ(value({Overlay::service, town.service("baths")}, home), 40);
  EXPECT_EQ(value({Overlay::education}, home), 33);
  EXPECT_EQ(value({Overlay::crime}, home), 80);
  EXPECT_EQ(value({Overlay::tax}, home), 0);
  EXPECT_EQ(value({Overlay::tax}, {6, 9}), -1);
  EXPECT_EQ(value({Overlay::problems}, home), -1);
  EXPECT_EQ(value({Overlay::problems}, {40, 5}), 100);
  EXPECT_EQ(refusal_of(answer(town.rules, town.state, OverlayQuery{Overlay::service})),
            "city-unknown-service");
}

// C-HOUSE-2
TEST(Advisers, ANeedsOverlayGoesByTheLevelThatAsksMostThoughItIsNotTheFinest) {
  Town town(rules_with("caesar3"));
  const Point home{5, 9};
  town.settle(home, 5);
  town.serve(home, "ceres");
  const Answer map = must(answer(town.rules, town.state, OverlayQuery{Overlay::gods}));
  EXPECT_EQ(std::get<OverlayMap>(map).values[town.state.lots.index_of(home)], 33);
}

}  // namespace
}  // namespace limes::city
