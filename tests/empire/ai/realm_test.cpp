#include "empire/ai/cities/culture.hpp"
#include "empire/ai/turns.hpp"

namespace limes::empire::testing {
namespace {

TEST(AiRealm, FerriesASettlerToAnEmptyIsland) {
  Tabletop game;
  make_islands(game, {uv(0, 0), uv(8, 0), {2, 36}}, 1);
  game.add_city(first_player, uv(1, 0));
  game.add_city(second_player, {2, 36});
  chart_the_world(game);
  game.player(first_player).techs.add(*game.rules.units[id_in(game.rules.units, "galley")].tech);
  game.add_unit(first_player, "settler", uv(0, 0));
  game.add_unit(first_player, "galley", uv(3, 0));

  let_ai_play(game, 10);
  ASSERT_EQ(game.player(first_player).cities.size(), 2U);
  const City& colony = game.city(game.player(first_player).cities.back());
  EXPECT_LE(game.state.world.shape.steps(colony.at, uv(8, 0)), 1);
}

// E-LAND-4
TEST(AiRealm, LaysARoadToALuxury) {
  Tabletop game = lone_capital(1, 10);
  game.set_resource(uv(2, 0), "wine");
  game.add_unit(first_player, "worker", uv(0, 0));
  let_ai_play(game, 10);
  EXPECT_TRUE(game.city(capital).resources.contains(id_in(game.rules.resources, "wine")));
}

// E-GOV-2
TEST(AiRealm, LeavesDespotismForSomethingBetter) {
  Tabletop game = lone_capital(6, 10);
  for (const Government& government : game.rules.governments) {
    if (government.tech) game.player(first_player).techs.add(*government.tech);
  }
  EXPECT_EQ(only<Revolt>(let_ai_play(game, 20)).size(), 1U);
  EXPECT_FALSE(game.rules.governments[game.player(first_player).government].tile_cap);
}

// E-DIP-2
TEST(AiRealm, SwapsTechnologies) {
  Tabletop game(2, 1);
  game.add_city(first_player, uv(0, 0));
  game.add_city(second_player, uv(3, 0));
  game.teach(first_player, "pottery");
  game.teach(second_player, "archery");
  game.player(first_player).gold = 100;
  let_ai_play(game, 8);
  EXPECT_TRUE(game.player(first_player).knows(id_in(game.rules.techs, "archery")));
  EXPECT_TRUE(game.player(second_player).knows(id_in(game.rules.techs, "pottery")));
}

// E-WIN-8
TEST(AiRealm, LaunchesAFinishedProject) {
  Tabletop game = lone_capital();
  for (const PartId part : game.rules.parts.ids()) {
    game.player(first_player).parts[part] = game.rules.parts[part].count;
  }
  let_ai_play(game, 1);
  ASSERT_TRUE(game.state.winner);
  EXPECT_EQ(game.state.winner->victory, Victory::project);
}

int urgency_of_library(Tabletop& game, CityId city) {
  const View view = game.view();
  const ai::Submit refuse_all = [](const Command&) { return false; };
  const Improvement& library = game.rules.improvements[id_in(game.rules.improvements, "library")];
  return ai::culture_urgency(ai::Council(view, refuse_all), game.city(city), library, 5);
}

// E-CULT-8
TEST(AiCulture, ReachesForTheSecondRingOnlyWithItsGoalsOn) {
  Tabletop game = lone_capital();
  const CityId town = game.add_city(first_player, uv(6, 0));
  EXPECT_GT(urgency_of_library(game, town), urgency_of_library(game, capital));
  game.player(first_player).culture_goals = false;
  EXPECT_EQ(urgency_of_library(game, town), 0);
}

// E-CULT-8
TEST(AiCulture, FightsForTilesThatItCanWinAndMostForResources) {
  const auto urgency = [](int rival_culture, bool wine) {
    Tabletop game;
    if (wine) game.set_resource(uv(2, 0), "wine");
    game.add_city(first_player, uv(0, 0), 1, 200);
    game.add_city(second_player, uv(4, 0), 1, rival_culture);
    game.add_unit(first_player, "scout", uv(3, 0));
    return urgency_of_library(game, capital);
  };
  EXPECT_EQ(urgency(800, true), 0);
  EXPECT_GT(urgency(220, false), 0);
  EXPECT_GT(urgency(220, true), urgency(220, false));
}

// E-CULT-8
TEST(AiCulture, GarrisonsACityThatMightDefect) {
  const auto garrison = [](bool culture_goals) {
    Tabletop game;
    game.add_city(first_player, uv(-4, 0), 1, 100);
    game.add_city(second_player, uv(3, 0), 1, 900);
    game.add_city(first_player, uv(0, 0));
    game.player(first_player).culture_goals = culture_goals;
    add_units(game, first_player, "spearman", uv(-4, 0), 5);
    return std::ranges::count(only<Move>(let_ai_play(game, 1)), uv(0, 0), &Move::to);
  };
  EXPECT_EQ(garrison(false), 1);
  EXPECT_EQ(garrison(true), 3);
}

}  // namespace
}  // namespace limes::empire::testing
