#include "game/campaign/report.hpp"

#include "base/schema/json.hpp"
#include "city/houses/sentiment.hpp"
#include "empire/borders/culture.hpp"
#include "empire/cities/growth.hpp"
#include "empire/cities/mood.hpp"
#include "empire/cities/output.hpp"
#include "game/campaign/cards.hpp"
#include "game/support/two_capitals.hpp"

namespace limes::game::testing {
namespace {

/// A test finishes the year, sets how it ended, and closes the round to get its report.
class TownReport : public TwoCapitals {
 protected:
  void finish() { finish_year(game.rules, town()); }

  void finish_with_tribute(int denarii) {
    finish();
    city::Ledger& ledger = *streets().finance.last_year;
    ledger.taxes = ledger.tribute = ledger.tribute_from_profit = denarii;
  }

  ReportLine line_on(Subject subject) {
    const std::vector<ReportLine> lines = card_of(game, town()).report;
    return *std::ranges::find(lines, subject, &ReportLine::subject);
  }

  empire::Output output() { return empire::output_of(game.rules.empire, *game.empire, home()); }

  int notices() {
    return static_cast<int>(std::ranges::count_if(realm().events, [](const empire::Event& event) {
      return event.message.id.starts_with("game-notice");
    }));
  }
};

// G-REPORT-3
TEST_F(TownReport, ACityGivesAtMostItsSizeInGold) {
  const int price = game.rules.campaign.report.denarii_per_gold;
  finish_with_tribute(9 * price + 50);
  end_round(game);
  EXPECT_EQ(home().boon.gold, 1);
  EXPECT_EQ(town().report->denarii_carried, 50);
  EXPECT_EQ(line_on(Subject::gold).advice.at(0).id, "game-advice-grow-for-gold");
}

// G-REPORT-4, G-REPORT-1
TEST_F(TownReport, CultureIsAShareOfTheBuildingsWithFractionsCarried) {
  int from_streets = 0;
  for (int round = 0; round < 10; ++round) {
    finish();
    streets().ratings.culture = 60;
    const int forecast =
        home().culture() + empire::culture_rate(game.rules.empire, home(), game.empire->turn + 1);
    end_round(game);
    EXPECT_EQ(home().culture(), forecast);
    from_streets += line_on(Subject::culture).amount;
  }
  // The palace gives 1 a turn.
  EXPECT_EQ(from_streets, 3);
}

// G-REPORT-5, G-REPORT-8
TEST_F(TownReport, ABoonRaisesScienceAndFavourLowersCorruption) {
  Tabletop table = table_with_capitals(1);
  const empire::CityId far = table.add_city(first_player, uv(-5, 0), 6);
  table.player(first_player).government =
      empire::testing::id_in(table.rules.governments, "republic");
  table.rules.terrains[table.state.world[uv(0, 0)].terrain].yield.commerce = 6;
  begin(table);
  game.rules.empire = table.rules;
  empire::City& city = game.empire->cities[far];
  const auto output_with = [&](empire::Boon boon) {
    city.boon = boon;
    return empire::output_of(game.rules.empire, *game.empire, city);
  };
  const empire::Output plain = output_with({});
  ASSERT_GE(plain.corruption, 4);
  ASSERT_GE(plain.science, 4);
  EXPECT_EQ(output_with({.science_percent = 25}).science, plain.science * 125 / 100);
  EXPECT_EQ(output_with({.corruption_relief = 250}).corruption,
            plain.corruption - divide_nearest(plain.corruption, 4));

  finish();
  streets().ratings.favour = 80;
  end_round(game);
  EXPECT_EQ(home().boon.corruption_relief, 150);
  EXPECT_EQ(line_on(Subject::corruption).amount, 15);
}

// G-REPORT-5
TEST_F(TownReport, SchoolsForAllAndNoLibraryAddAnEighthToScience) {
  streets().charter.withheld = {};
  build_a_village();
  const Point site{streets().keep->centre().x + 7, streets().keep->bottom() + 5};
  give(game, CityOrder{capital, city::Build{type("school"), site, site}});
  end_round(game);
  end_round(game);
  EXPECT_EQ(town().report.value().figures.schooling, 50);
  EXPECT_EQ(home().boon.science_percent, 12);
}

// G-REPORT-6
TEST_F(TownReport, ARequestsShieldsGoOnlyTowardWhatWasAskedFor) {
  Tabletop table = table_with_capitals(1);
  const empire::CityId camp = table.add_city(first_player, uv(-5, 0));
  table.play(empire::Build{camp, table.unit_item("warrior")});
  begin(table);
  finish();
  streets().last_annal.requests_met = {{.good = good("weapons"), .amount = 3},
                                       {.good = good("marble"), .amount = 4}};
  end_round(game);
  const empire::City& builder = game.empire->cities[camp];
  EXPECT_EQ(empire::shields_from_streets(game.rules.empire, builder), 6);
  EXPECT_EQ(empire::shields_from_streets(game.rules.empire, home()), 0);

  const int before = builder.shields;
  const int forecast = empire::output_of(game.rules.empire, *game.empire, builder).shields;
  end_round(game);
  EXPECT_EQ(game.empire->cities[camp].shields, before + forecast);
  EXPECT_GT(forecast, 6);
}

// G-REPORT-7
TEST_F(TownReport, SentimentSwaysOneCitizen) {
  begin(table_with_capitals(3));
  build_a_village();
  for (const auto& [sentiment, calm] : {std::pair{70, 1}, {69, 0}, {30, 0}, {29, -1}}) {
    finish();
    city::sway_all_houses(game.rules.city, streets(), sentiment, 0);
    end_round(game);
    EXPECT_EQ(empire::mood_causes(game.rules.empire, *game.empire, home()).streets, calm);
    EXPECT_EQ(line_on(Subject::mood).advice.empty(), calm == 1);
  }
  EXPECT_EQ(realm().events.back().message.id, "game-notice-unrest");
}

// G-REPORT-9
TEST_F(TownReport, FamineStopsGrowthForATurnAndIsToldOnce) {
  for (int round = 0; round < 2; ++round) {
    finish();
    streets().last_annal.hungry_months = 6;
    end_round(game);
  }
  EXPECT_EQ(notices(), 1);
  EXPECT_EQ(line_on(Subject::growth).cause.id, "game-cause-famine");

  home().food = empire::food_box(game.rules.empire, *game.empire, home()) - 1;
  EXPECT_EQ(empire::turns_to_grow(game.rules.empire, *game.empire, home(), output().food), 2);
  end_round(game);
  EXPECT_EQ(home().size(), 1);
  end_round(game);
  EXPECT_EQ(home().size(), 2);
}

// G-REPORT-2
TEST_F(TownReport, ABankruptTownIsRescuedAndYieldsNothing) {
  streets().finance.this_year.building = 9000;
  finish();
  streets().ratings = {.culture = 100, .favour = 100};
  end_round(game);
  EXPECT_GT(streets().finance.loan, 0);
  EXPECT_EQ(to_json(home().boon), to_json(empire::Boon{}));
  EXPECT_EQ(line_on(Subject::culture).cause.id, "game-cause-bankrupt");
  EXPECT_EQ(notices(), 1);

  for (int round = 0; round < 30; ++round) end_round(game);
  EXPECT_EQ(streets().outcome, std::nullopt);
  EXPECT_EQ(game.sieges_fought, 0);
}

// G-REPORT-2
TEST_F(TownReport, NoLoopOfGrantsSalaryAndDonationsMakesGold) {
  give(game, CityOrder{capital, city::SetSalary{*game.rules.city.ranks.find("caesar")}});
  for (int round = 0; round < 12; ++round) {
    realm().gold += 50;
    give(game, GrantGold{capital, 50});
    if (round % 3 == 2) {
      give(game, CityOrder{capital, city::Donate{streets().career.savings}});
    }
    end_round(game);
    EXPECT_EQ(town().report->figures.tribute, 0);
  }
}

// G-YEAR-1
TEST_F(TownReport, IsVoidOnceTheCityChangesHands) {
  Tabletop table = table_with_capitals(2);
  table.add_city(first_player, uv(-6, 0));
  table.start_war(first_player, second_player);
  const empire::UnitId raider = table.add_unit(second_player, "warrior", uv(1, 0));
  begin(table);
  finish_with_tribute(game.rules.campaign.report.denarii_per_gold);
  end_round(game);
  ASSERT_GT(home().boon.gold, 0);

  give(game, EmpireOrder{empire::EndTurn{}});
  give(game, EmpireOrder{empire::Attack{{raider}, uv(0, 0)}});
  give(game, EmpireOrder{empire::DecideCapture{.keep = true}});
  EXPECT_EQ(home().boon.gold, 0);
  EXPECT_TRUE(streets().governor.focus);
  end_round(game);
  EXPECT_TRUE(card_of(game, town()).report.empty());
}

}  // namespace
}  // namespace limes::game::testing
