#include "empire/cities/output.hpp"
#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

// E-VIEW-1
TEST(View, TheCulturePanelGivesRateLevelAndThreshold) {
  Tabletop game = lone_capital(1, 95);
  game.add_improvement(capital, "temple");
  CulturePanel panel = game.ask<CityPanel>(CityQuery{capital}).culture;
  EXPECT_EQ(panel.per_turn, 3);
  EXPECT_EQ(panel.level, 2);
  EXPECT_EQ(game.rules.culture_levels[panel.name].key, "rooted");
  EXPECT_EQ(panel.next_threshold, 100);
  EXPECT_EQ(panel.turns_to_next, 2);
  add_culture(game.city(capital), 100'000);
  panel = game.ask<CityPanel>(CityQuery{capital}).culture;
  EXPECT_EQ(panel.level, 6);
  EXPECT_FALSE(panel.next_threshold);
}

// E-VIEW-2
TEST(View, TheHarvestLooksAheadAndTheResourcesDoNot) {
  Tabletop game = lone_capital(1, 9);
  game.set_resource(uv(2, 0), "cattle");
  game.set_resource(uv(2, 1), "wine");
  game.state.world[uv(1, 0)].road = game.state.world[uv(2, 1)].road = true;
  game.refresh();
  const auto panel = game.ask<CityPanel>(CityQuery{capital});
  EXPECT_EQ(output_of(game.rules, game.state, game.city(capital)).food, 2);
  EXPECT_EQ(panel.forecast.food, 3);
  EXPECT_TRUE(panel.resources.empty());
  game.pass_rounds();
  EXPECT_EQ(game.city(capital).food, panel.forecast.food);
  EXPECT_EQ(game.city(capital).shields, panel.forecast.shields);
  EXPECT_EQ(game.city(capital).resources.size(), 1U);
}

// E-VIEW-2
TEST(View, TheBudgetForecastIsExactThroughAGame) {
  Tabletop game(empire::Setup{.seed = 4, .size = 60, .humans = 0, .barbarians = false});
  std::optional<int> expected_gold;
  int rounds_checked = 0;
  autoplay(game, 70, [&] {
    const Player& player = game.player(first_player);
    if (expected_gold >= 0) {
      EXPECT_EQ(player.gold, expected_gold);
      ++rounds_checked;
    }
    expected_gold.reset();
    if (!whose_turn(game.state)) {
      expected_gold =
          player.gold + snapshot_of(game.rules, game.state, first_player).realm.budget.net;
    }
  });
  EXPECT_GT(rounds_checked, 60);
}

// E-VIEW-4
TEST(View, TheForecastCountsOnlyCitiesThatWereSeen) {
  const auto foresees_the_loss = [](bool seen) {
    Tabletop game;
    game.set_resource(uv(2, 0), "cattle");
    game.add_city(first_player, uv(0, 0), 1, 20);
    game.add_improvement(game.add_city(second_player, uv(4, 0), 1, 19), "library");
    if (seen) game.play(Disband{game.add_unit(first_player, "scout", uv(3, 0))});
    return game.ask<CityPanel>(CityQuery{capital}).forecast.food == 2;
  };
  EXPECT_TRUE(foresees_the_loss(true));
  EXPECT_FALSE(foresees_the_loss(false));
}

TEST(View, AUnitsOrdersComeWithReasons) {
  Tabletop game = lone_capital();
  const UnitId worker = game.add_unit(first_player, "worker", uv(1, 0));
  const std::vector<OrderChoice> orders = game.ask<UnitOrders>(OrdersQuery{worker}).orders;
  EXPECT_EQ(orders.at(0).turns, 3);
  EXPECT_EQ(orders.at(1).refusal.value().id, "empire-no-water");
  EXPECT_EQ(refusal_of(answer(game.rules, game.state, second_player, OrdersQuery{worker})),
            "empire-no-such-unit");
  EXPECT_EQ(refusal_of(answer(game.rules, game.state, second_player, CityQuery{capital})),
            "empire-no-such-city");
}

}  // namespace
}  // namespace limes::empire::testing
