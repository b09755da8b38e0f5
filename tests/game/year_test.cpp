#include "game/campaign/year.hpp"

#include "game/save.hpp"
#include "game/session/session.hpp"
#include "game/support/two_capitals.hpp"

namespace limes::game::testing {
namespace {

class StreetYear : public TwoCapitals {
 protected:
  /// The gold that the first player gains as this round closes, beyond what it would without towns.
  int gold_from_the_streets() {
    Game without = game;
    without.empire->cities[capital].boon = {};
    end_round(without);
    end_round(game);
    return game.empire->players[first_player].gold - without.empire->players[first_player].gold;
  }
};

// G-YEAR-1
TEST_F(StreetYear, TributeReachesTheEmpireAsTheFollowingRoundCloses) {
  const int price = game.rules.campaign.report.denarii_per_gold = 100;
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
  EXPECT_EQ(price * gold + town().report->denarii_carried, denarii);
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

// G-YEAR-2, G-GOV-1
TEST_F(StreetYear, AGovernorBuildsTheSameWatchedOrUnseen) {
  give(game, CityOrder{capital, city::AppointGovernor{game.rules.city.governing.focus}});
  Game unseen = game;
  for (int round = 0; round < 3; ++round) {
    for (const int ticks : {1, 399, 1, 2000}) give(game, pass(ticks));
    game = must(read_save(write_save(game)));
    end_round(game);
    end_round(unseen);
  }
  EXPECT_GT(city::population(streets()), 0);
  EXPECT_EQ(hash_of_game(game), hash_of_game(unseen));
}

// G-YEAR-1, G-YEAR-2
TEST(BesiegedYear, WatchedOrUnseenComesToTheSameState) {
  Tabletop table;
  const empire::CityId besieged = table.add_city(first_player, uv(0, 0), 3);
  table.add_improvement(besieged, "walls");
  table.add_city(second_player, uv(8, 0));
  table.start_war(first_player, second_player);
  table.add_unit(first_player, "spearman", uv(0, 0));
  const empire::UnitId besieger = table.add_unit(second_player, "swordsman", uv(1, 0));
  Game watched = game_on(table, Mode::campaign);
  end_round(watched);
  Game unseen = watched;

  give(watched, CityOrder{besieged, city::PassTime{1234}});
  for (Game* game : {&watched, &unseen}) {
    give(*game, EmpireOrder{empire::EndTurn{}});
    give(*game, EmpireOrder{empire::Attack{{besieger}, uv(0, 0)}});
    if (game->empire->capture) give(*game, EmpireOrder{empire::DecideCapture{.keep = true}});
    end_round(*game);
  }
  EXPECT_EQ(watched.sieges_fought, 1);
  EXPECT_EQ(hash_of_game(watched), hash_of_game(unseen));
}

}  // namespace
}  // namespace limes::game::testing
