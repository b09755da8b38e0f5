#include "empire/cities/mood.hpp"

#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

std::array<int, 3> faces_in(Tabletop& game) {
  const Mood mood = mood_of(game.rules, game.state, game.city(capital));
  return {mood.happy, mood.content, mood.unhappy};
}

// E-MOOD-1
TEST(Mood, BuildingsAndPoliceCalmTheUnhappy) {
  Tabletop game = lone_capital(6);
  game.play(KeepOrder{capital, false});
  EXPECT_EQ(faces_in(game), (std::array{0, 2, 4}));
  game.add_improvement(capital, "temple");
  for (int soldier = 0; soldier < 3; ++soldier) game.add_unit(first_player, "warrior", uv(0, 0));
  EXPECT_EQ(faces_in(game), (std::array{0, 5, 1}));
}

// E-MOOD-2
TEST(Mood, JoyCheersTheContentFirstAndAMarketMultipliesLuxuries) {
  Tabletop game = lone_capital(6);
  game.play(KeepOrder{capital, false});
  game.add_improvement(capital, "market");
  const auto connect = [&](std::string_view key) {
    game.city(capital).resources.add(id_in(game.rules.resources, key));
  };
  for (const char* luxury : {"wine", "furs", "silk"}) connect(luxury);
  EXPECT_EQ(faces_in(game), (std::array{3, 0, 3}));
  game.play(SetRates{{0, 30}});
  EXPECT_EQ(faces_in(game), (std::array{3, 1, 2}));
}

// E-MOOD-3
TEST(Mood, DisorderStopsWorkUnlessTheCityKeepsOrder) {
  Tabletop game = lone_capital(3);
  game.pass_rounds();
  EXPECT_EQ(game.city(capital).specialists(Specialist::entertainer), 1);
  EXPECT_EQ(game.city(capital).shields, 1);
  game.play(KeepOrder{capital, false});
  game.pass_rounds();
  EXPECT_EQ(game.city(capital).temper, Temper::disorder);
  EXPECT_EQ(game.city(capital).shields, 1);
  EXPECT_EQ(game.player(first_player).gold, 12);
}

// E-MOOD-3
TEST(Mood, ALargeHappyCityCelebrates) {
  Tabletop game = lone_capital(6);
  pave(game);
  game.play(SetRates{{0, 100}});
  game.pass_rounds();
  EXPECT_EQ(game.city(capital).temper, Temper::celebration);
}

}  // namespace
}  // namespace limes::empire::testing
