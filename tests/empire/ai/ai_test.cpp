#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

TEST(Ai, PlaysAWholeGameOfSettlingBuildingAndConquest) {
  Tabletop game(empire::Setup{.seed = 1, .size = 60, .humans = 0});
  autoplay(game, 1000);
  ASSERT_TRUE(game.state.winner);
  const Standing winner = standing_of(game.rules, game.state, game.state.winner->player);
  EXPECT_GE(winner.cities, 12);
  EXPECT_GE(winner.techs, 15);
  EXPECT_GE(winner.culture, 1000);
  // The winner may have won in peace.
  EXPECT_TRUE(std::ranges::any_of(
      game.state.players, [](const Player& player) { return player.totals.cities_captured > 0; }));
  const auto linked = std::ranges::count_if(game.state.cities, &City::linked);
  EXPECT_GT(2 * linked, count_of(game.state.cities));
}

TEST(Ai, TakesOverASeatWithACaptureUndecided) {
  Tabletop game = two_realms_at_war();
  const CityId prize = game.add_city(second_player, uv(0, 0), 3);
  game.play(Attack{{game.add_unit(first_player, "warrior", uv(1, 0))}, uv(0, 0)});
  autoplay(game, 1);
  EXPECT_EQ(game.city(prize).owner, first_player);
}

TEST(Ai, AHomelessSettlerWalksOutOfForeignLandAndFounds) {
  Tabletop game;
  game.add_city(second_player, uv(0, 0), 1, 10);
  game.add_unit(first_player, "settler", uv(2, 0));
  autoplay(game, 8);
  EXPECT_EQ(game.player(first_player).cities.size(), 1U);
}

}  // namespace
}  // namespace limes::empire::testing
