#include "empire/support/politics.hpp"

namespace limes::empire::testing {
namespace {

/// The first player's victory when the round closes, if it has one.
std::optional<Victory> win_after_round(Tabletop game) {
  game.pass_rounds();
  if (!game.state.winner) return std::nullopt;
  EXPECT_EQ(game.state.winner->player, first_player);
  return game.state.winner->victory;
}

// E-WIN-3
TEST(Victory, DominationNeedsTwoThirdsOfTheLandAndOfThePeople) {
  // The capitals hold 21 and 9 tiles, and all else is sea but for some coast that nobody owns.
  const auto island = [](int size, int free_coast) {
    Tabletop game;
    for (const Point at : game.state.world.shape.all_tiles()) {
      const MapShape& shape = game.state.world.shape;
      if (shape.distance(at, uv(0, 0)) > 2 && shape.distance(at, uv(6, 0)) > 1) {
        game.set_terrain(at, free_coast-- > 0 ? "coast" : "sea");
      }
    }
    game.add_city(first_player, uv(0, 0), size, 10);
    game.add_city(second_player, uv(6, 0), 2);
    return game;
  };
  EXPECT_EQ(win_after_round(island(4, 1)), Victory::domination);
  EXPECT_EQ(win_after_round(island(4, 2)), std::nullopt);
  EXPECT_EQ(win_after_round(island(3, 1)), std::nullopt);
}

// E-WIN-6
TEST(Victory, OneCityWinsWithSixThousandCulture) {
  EXPECT_EQ(win_after_round(lone_capital(1, 5998)), std::nullopt);
  EXPECT_EQ(win_after_round(lone_capital(1, 5999)), Victory::culture);

  Tabletop switched_off = lone_capital(1, 5999);
  std::erase(switched_off.rules.victories, Victory::culture);
  EXPECT_EQ(win_after_round(switched_off), std::nullopt);
}

// E-WIN-6
TEST(Victory, ARealmWinsWithThirtyThousandCultureAndTwiceEveryRivals) {
  // Each palace adds 1 as the round closes.
  const auto realms = [](int own, int rival) {
    Tabletop game(2, 2, 60);
    for (int city = 0; city < 6; ++city) {
      game.add_city(first_player, {4 * city, 4}, 1, city == 0 ? own - 25'001 : 5000);
    }
    for (int city = 0; city < 3; ++city) {
      game.add_city(second_player, {4 * city, 40}, 1, city == 0 ? rival - 10'001 : 5000);
    }
    return game;
  };
  EXPECT_EQ(win_after_round(realms(30'000, 15'000)), Victory::culture);
  EXPECT_EQ(win_after_round(realms(29'999, 14'000)), std::nullopt);
  EXPECT_EQ(win_after_round(realms(30'000, 15'001)), std::nullopt);
}

/// The second player has most of the land and people, and the first has the council.
Tabletop council(int humans) {
  Tabletop game = three_neighbours(humans);
  resize_city(game.rules, game.state, game.city(CityId{1}), 5);
  EXPECT_FALSE(allows(game, CallVote{}));
  raise(game, capital, &Improvement::council);
  return game;
}

// E-WIN-7, E-SAVE-1
TEST(Victory, MoreThanHalfOfTheVotesWin) {
  Tabletop game = council(3);
  game.play(CallVote{});
  EXPECT_EQ(std::vector<PlayerId>(game.state.vote.value().candidates),
            (std::vector{first_player, second_player}));
  pass_to(game, third_player);
  EXPECT_FALSE(allows(game, CastBallot{third_player}));
  game.play(CastBallot{first_player});
  game.reload();
  game.pass_rounds();
  EXPECT_EQ(win_after_round(game), Victory::diplomacy);
}

// E-WIN-7
TEST(Victory, AnAiBacksOnlyAGreaterFriendOfTwoDealsAndAVoteWaitsElevenTurns) {
  Tabletop game = council(1);
  game.play(Propose{{third_player, {PassageTerm{}}, {}}});
  game.play(CallVote{});
  game.pass_rounds(10);
  EXPECT_FALSE(game.state.vote);
  EXPECT_FALSE(allows(game, CallVote{}));
  game.pass_rounds();
  resize_city(game.rules, game.state, game.city(CityId{2}), 1);
  game.play(Propose{{third_player, {PaymentTerm{1}}, {}}});
  game.play(CallVote{});
  game.pass_rounds();
  Tabletop outscored = game;
  outscored.player(third_player).points += 10'000;
  EXPECT_EQ(win_after_round(game), Victory::diplomacy);
  EXPECT_FALSE(win_after_round(outscored));
}

// E-WIN-7
TEST(Victory, ALoneCandidateIsJoinedByTheMostPopulousOther) {
  Tabletop game = three_neighbours();
  resize_city(game.rules, game.state, game.city(capital), 9);
  resize_city(game.rules, game.state, game.city(CityId{2}), 2);
  raise(game, capital, &Improvement::council);
  game.play(CallVote{});
  EXPECT_EQ(std::vector<PlayerId>(game.state.vote.value().candidates),
            (std::vector{first_player, third_player}));
}

/// The capital has every technology and strategic resource.
Tabletop able_to_voyage() {
  Tabletop game = lone_capital();
  teach_all(game, first_player);
  game.set_resource(uv(1, 0), "iron");
  game.set_resource(uv(0, 1), "horses");
  game.state.world[uv(1, 0)].road = game.state.world[uv(0, 1)].road = true;
  game.player(first_player).gold = 10'000;
  govern(game, first_player, "monarchy");
  game.refresh();
  return game;
}

// E-WIN-8
TEST(Victory, TheGreatVoyageIsBuiltUnhurriedAndLaunched) {
  Tabletop game = able_to_voyage();
  EXPECT_FALSE(allows(game, Build{capital, PartItem{{0}}}));
  raise(game, capital, &Improvement::project);
  ASSERT_EQ(game.rules.parts.size(), 5U);
  for (const PartId part : game.rules.parts.ids()) {
    EXPECT_EQ(game.view().cost_of(PartItem{part}), 160);
    for (int copy = 0; copy < 2; ++copy) {
      EXPECT_FALSE(allows(game, Launch{}));
      game.play(Build{capital, PartItem{part}});
      game.city(capital).shields = 159;
      EXPECT_FALSE(allows(game, Hurry{capital}));
      game.pass_rounds();
    }
    EXPECT_FALSE(allows(game, Build{capital, PartItem{part}}));
  }
  EXPECT_EQ(win_after_round(game), std::nullopt);
  game.play(Launch{});
  EXPECT_EQ(win_after_round(game), Victory::project);
}

// E-WIN-8
TEST(Victory, TheVoyageIsLostWithTheCapitalEvenOnceLaunched) {
  Tabletop game = able_to_voyage();
  raise(game, game.add_city(first_player, uv(0, 6)), &Improvement::project);
  game.player(first_player).parts.assign(game.rules.parts.size(), 2);
  game.start_war(first_player, second_player);
  game.play(Launch{});
  game.play(EndTurn{});
  game.play(Attack{{game.add_unit(second_player, "warrior", uv(-1, 0))}, uv(0, 0)});
  if (game.state.capture) game.play(DecideCapture{true});
  EXPECT_EQ(std::ranges::max(game.player(first_player).parts), 0);
  EXPECT_EQ(win_after_round(game), std::nullopt);
}

// E-WIN-2
TEST(Victory, TheLastAliveWinsByConquest) {
  Tabletop game;
  game.add_city(first_player, uv(0, 0));
  const UnitId settler = game.add_unit(second_player, "settler", uv(8, 0));
  const UnitId warrior = game.add_unit(second_player, "warrior", uv(8, 0));
  game.pass_rounds();
  game.play(EndTurn{});
  game.play(Disband{settler});
  EXPECT_FALSE(game.state.units.contains(warrior));
  EXPECT_FALSE(game.state.winner);
  game.pass_rounds();
  EXPECT_EQ(game.state.winner.value().player, first_player);
  EXPECT_EQ(game.state.winner.value().victory, Victory::conquest);
  EXPECT_EQ(game.refusal(EndTurn{}), "empire-game-over");
}

// E-WIN-4, E-WIN-5
TEST(Victory, AtTheLimitTheHighestScoreWinsAndThenTheLowerId) {
  for (const int culture : {0, 10}) {
    Tabletop game;
    game.rules.calendar.turn_limit = 2;
    game.add_city(first_player, uv(0, 0));
    game.add_city(second_player, uv(8, 0), 1, culture);
    game.pass_rounds();
    EXPECT_FALSE(game.state.winner);
    game.pass_rounds();
    EXPECT_EQ(game.state.winner.value().player, culture > 0 ? second_player : first_player);
    EXPECT_EQ(game.state.winner.value().victory, Victory::time);
  }
}

// E-WIN-1
TEST(Victory, EachKindHasASwitchAndAnUnknownOneIsAnError) {
  Tabletop game = two_realms();
  game.rules.calendar.turn_limit = 1;
  game.rules.victories = {Victory::conquest};
  game.pass_rounds(2);
  EXPECT_FALSE(game.state.winner);

  const std::vector<SourceFile> files = rules_and_mod("empire", R"(victories = ["lottery"])");
  EXPECT_NE(error_of(read_rules(files)).find("lottery"), std::string::npos);
}

// E-WIN-9
TEST(Victory, ScoreIsTheMeanOverAllRounds) {
  Tabletop game = lone_capital(1, 8);
  game.pass_rounds();
  EXPECT_EQ(game.player(first_player).score(), (9 + 1) * 3);
  game.pass_rounds();
  EXPECT_EQ(game.player(first_player).score(), (10 + 22) * 3 / 2);
}

// E-WIN-9
TEST(Victory, TheRulesSayWhatATileAndACitizenScore) {
  Tabletop game = lone_capital(1, 8);
  game.rules.score = {.tile = 2, .content = 7};
  game.pass_rounds();
  EXPECT_EQ(game.player(first_player).score(), (9 * 2 + 7) * 3);
}

}  // namespace
}  // namespace limes::empire::testing
