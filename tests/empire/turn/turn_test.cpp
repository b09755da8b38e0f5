#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

// E-TURN-1, E-TURN-2
TEST(Turn, HumansPlayFirstAndTheEngineWaitsForEach) {
  Tabletop game(4, 0);
  for (const PlayerId player : game.state.players.ids()) {
    game.add_city(player, {2, 2 + 10 * player.value});
  }
  game.player(third_player).human = true;
  game.player(second_player).sits_out_first_turn = true;
  const auto order_of_play = [&] {
    std::vector<int> order;
    while (const auto player = whose_turn(game.state)) {
      order.push_back(player->value);
      game.play(EndTurn{});
    }
    return order;
  };
  EXPECT_EQ(refusal_of(check(game.rules, game.state, first_player, EndTurn{})),
            "empire-not-your-turn");
  EXPECT_EQ(order_of_play(), (std::vector{2, 0, 3}));
  EXPECT_EQ(game.state.turn, 0);
  game.pass_rounds();
  EXPECT_EQ(order_of_play(), (std::vector{2, 0, 1, 3}));
}

// E-TURN-3
TEST(Turn, EndingATurnAddsWorkAndSetsTheFlag) {
  Tabletop game = two_realms();
  game.play(Work{game.add_unit(first_player, "worker", uv(0, 0)), Job::road});
  EXPECT_TRUE(game.state.world.progress.empty());
  game.play(EndTurn{});
  EXPECT_EQ(game.state.world.progress.at(0).work, 2);
  EXPECT_TRUE(game.player(first_player).has_played);
  EXPECT_FALSE(game.player(second_player).has_played);
}

// E-TURN-4
TEST(Turn, ClosingARoundRunsEveryStep) {
  Tabletop game = lone_capital();
  const UnitId warrior = game.add_unit(first_player, "warrior", uv(0, 0));
  game.play(Move{{warrior}, uv(1, 0)});
  game.pass_rounds();
  const Player& player = game.player(first_player);
  EXPECT_EQ(game.state.turn, 1);
  EXPECT_EQ(player.gold, 12);
  EXPECT_EQ(player.research.science, 2);
  EXPECT_EQ(game.city(capital).food, 2);
  EXPECT_EQ(game.city(capital).shields, 1);
  EXPECT_EQ(player.history.back().culture, 1);
  EXPECT_EQ(game.unit(warrior).moves, 3);
  EXPECT_FALSE(player.has_played);
}

// E-TURN-5
TEST(Turn, EveryCityGainsCultureBeforeAnyTileMoves) {
  Tabletop game;
  game.add_city(first_player, uv(4, 0), 1, 20);
  game.add_city(second_player, uv(0, 0), 1, 20);
  ASSERT_EQ(game.state.world[uv(2, 0)].owner, second_player) << "the later city holds the tie";
  game.pass_rounds(3);
  EXPECT_EQ(game.state.world[uv(2, 0)].owner, second_player);
  EXPECT_FALSE(game.was_told(second_player, "empire-tiles-lost"));
}

// E-TURN-6
TEST(Turn, ANewUnitCostsNothingForTheTurnJustEnded) {
  Tabletop game = lone_capital();
  for (int free = 0; free < 4; ++free) game.add_unit(first_player, "scout", uv(0, 0));
  game.city(capital).shields = 10;
  game.play(Build{capital, game.unit_item("warrior")});
  game.pass_rounds();
  EXPECT_EQ(game.player(first_player).gold, 12);
  game.pass_rounds();
  EXPECT_EQ(game.player(first_player).gold, 13);
}

// E-TURN-6
TEST(Turn, ANewCitizenTakesANewTileAndRiotsOnlyARoundLater) {
  Tabletop game = lone_capital(2, 9);
  game.set_resource(uv(2, 0), "cattle");
  game.play(KeepOrder{capital, false});
  game.city(capital).food = 19;
  game.pass_rounds();
  EXPECT_EQ(game.city(capital).size(), 3);
  EXPECT_EQ(game.state.occupants[uv(2, 0)].worked_by, capital);
  EXPECT_EQ(game.city(capital).temper, Temper::calm);
  game.pass_rounds();
  EXPECT_EQ(game.city(capital).temper, Temper::disorder);
}

// E-TURN-7
TEST(Turn, TheCalendarSlowsDown) {
  const std::vector<std::pair<int, int>> years{{0, -4000}, {25, -2750}, {50, -1750}, {90, -750},
                                               {140, 250}, {240, 1250}, {290, 1500}, {300, 1550}};
  for (const auto& [turn, year] : years) EXPECT_EQ(year_of(base_rules(), turn), year);
  EXPECT_EQ(base_rules().calendar.turn_limit, 290);
}

}  // namespace
}  // namespace limes::empire::testing
