#include "game/campaign/year.hpp"

#include "game/save.hpp"
#include "game/session.hpp"
#include "game/support/games.hpp"

namespace limes::game::testing {
namespace {

constexpr empire::CityId capital{0};

/// Two humans, so that nothing happens unasked. The first one's capital has size 1.
class StreetYear : public ::testing::Test {
 protected:
  static Game two_capitals() {
    Tabletop table;
    table.add_city(first_player, uv(0, 0));
    table.add_city(second_player, uv(8, 0));
    return game_on(table, Mode::campaign);
  }

  Town& town() { return game.campaign->towns[0]; }
  empire::City& home() { return game.empire->cities[capital]; }
  city::TypeId type(std::string_view key) const { return *game.rules.city.buildings.find(key); }
  static CityOrder pass(int ticks) { return {capital, city::PassTime{ticks}}; }

  /// Houses on both sides of the road out of the keep, and the three services that need no food.
  void build_a_village() {
    const Point door{town().streets.keep->centre().x, town().streets.keep->bottom()};
    const auto drag = [&](std::string_view key, Point from, Point to) {
      give(game, CityOrder{capital, city::Build{type(key), door + from, door + to}});
    };
    drag("road", {-10, 3}, {10, 3});
    drag("house_plot", {-10, 1}, {-2, 2});
    drag("house_plot", {-10, 4}, {-2, 5});
    drag("house_plot", {2, 4}, {10, 5});
    for (const int x : {-8, -3, 3, 8}) drag("well", {x, 6}, {x, 6});
    drag("prefecture", {3, 2}, {3, 2});
    drag("engineer_post", {4, 2}, {4, 2});
    drag("forum", {5, 1}, {5, 1});
  }

  /// The gold that the first player gains as this round closes, beyond what it would without towns.
  int gold_from_the_streets() {
    Game without = game;
    without.empire->cities[capital].boon = {};
    end_round(without);
    end_round(game);
    return game.empire->players[first_player].gold - without.empire->players[first_player].gold;
  }

  Game game = two_capitals();
};

// G-YEAR-1
TEST_F(StreetYear, TributeReachesTheEmpireAsTheFollowingRoundCloses) {
  build_a_village();
  int denarii = 0;
  int gold = 0;
  for (int round = 0; round < 8; ++round) {
    const int promised = town().report ? town().report->boon.gold : 0;
    EXPECT_EQ(gold_from_the_streets(), promised);
    denarii += town().report->figures.tribute;
    gold += town().report->boon.gold;
  }
  EXPECT_GT(gold, 0);
  EXPECT_EQ(100 * gold + town().report->denarii_carried, denarii);
}

TEST_F(StreetYear, ACityGivesAtMostItsSizeInGold) {
  finish_year(game.rules, town());
  city::Ledger& ledger = *town().streets.finance.last_year;
  ledger.taxes = ledger.tribute = ledger.tribute_from_profit = 950;
  end_round(game);
  EXPECT_EQ(town().report->boon.gold, 1);
  EXPECT_EQ(town().report->denarii_carried, 50);
}

// G-REPORT-2
TEST_F(StreetYear, GrantsMakeNoGold) {
  EXPECT_EQ(town().streets.finance.treasury(), 3000);
  for (int round = 0; round < 12; ++round) {
    end_round(game);
    EXPECT_EQ(town().report->figures.tribute, 0);
  }
}

// G-YEAR-2
TEST_F(StreetYear, WatchedOrUnseenComesToTheSameState) {
  build_a_village();
  Game unseen = game;
  for (const int ticks : {1, 24, 700, 3}) give(game, pass(ticks));
  end_round(game);
  end_round(unseen);
  EXPECT_GT(city::population(town().streets), 0);
  EXPECT_EQ(hash_of_game(game), hash_of_game(unseen));
}

// G-YEAR-2
TEST_F(StreetYear, StopsAtItsEndUntilTheTurnEnds) {
  give(game, pass(4000));
  give(game, pass(4000));
  EXPECT_EQ(town().streets.tick, 4800);
  EXPECT_EQ(refusal_of(check(game, pass(1))), "game-year-over");

  end_round(game);
  EXPECT_EQ(town().streets.tick, 4800);
  EXPECT_EQ(ticks_left(game.rules, town()), 4800);
}

// G-YEAR-3
TEST_F(StreetYear, TheOrderOfTheTownsDoesNotMatter) {
  build_a_village();
  Game backwards = game;
  finish_every_year(game, one_by_one);
  finish_every_year(backwards, [](std::size_t count, const auto& job) {
    while (count > 0) job(--count);
  });
  EXPECT_EQ(hash_of_game(game), hash_of_game(backwards));
}

TEST_F(StreetYear, TheCharterFollowsSizeAndTechnology) {
  EXPECT_EQ(town().streets.charter.population_cap, 400);
  EXPECT_TRUE(town().streets.charter.withheld.contains(type("fountain")));
  EXPECT_FALSE(town().streets.charter.withheld.contains(type("forum")));

  empire::learn(game.rules.empire, *game.empire, first_player,
                *game.rules.empire.techs.find("pottery"));
  while (home().size() == 1) end_round(game);

  EXPECT_EQ(town().streets.charter.population_cap, 800);
  EXPECT_EQ(town().streets.finance.this_year.grants, 1000);
  EXPECT_FALSE(town().streets.charter.withheld.contains(type("fountain")));
}

}  // namespace
}  // namespace limes::game::testing
