#include "empire/cities/corruption.hpp"
#include "empire/cities/growth.hpp"
#include "empire/cities/mood.hpp"
#include "empire/cities/output.hpp"
#include "empire/cities/production.hpp"
#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

// E-ECON-1
TEST(Economy, RatesSplitCommerceThenBuildingsThenSpecialistsAdd) {
  Tabletop game = lone_capital(4);
  game.play(KeepOrder{capital, false});
  pave(game);
  game.add_improvement(capital, "library");
  game.add_improvement(capital, "university");
  game.play(SetSpecialist{capital, 3, Specialist::taxman});
  game.play(SetRates{{50, 20}});
  const Output output = output_of(game.rules, game.state, game.city(capital));
  EXPECT_EQ(output.gross.commerce, 7);
  EXPECT_EQ(output.science, 3 * 2);
  EXPECT_EQ(output.luxury, 1);
  EXPECT_EQ(output.tax, 3 + 2);
  for (const Rates rates : {Rates{55, 0}, Rates{60, 50}, Rates{-10, 0}}) {
    EXPECT_EQ(game.refusal(SetRates{rates}), "empire-bad-rates");
  }
}

// E-ECON-2
TEST(Economy, AnEmptyTreasuryDisbandsAndThenSells) {
  Tabletop game = lone_capital();
  game.player(first_player).gold = 0;
  game.play(SetRates{{100, 0}});
  for (int free = 0; free < 4; ++free) game.add_unit(first_player, "spearman", uv(0, 0));
  const UnitId cheapest = game.add_unit(first_player, "warrior", uv(0, 0));
  game.add_improvement(capital, "temple");
  game.add_improvement(capital, "arena");
  game.pass_rounds();
  EXPECT_FALSE(game.state.units.contains(cheapest));
  EXPECT_EQ(game.state.units.size(), 4U);
  EXPECT_FALSE(game.city(capital).has(id_in(game.rules.improvements, "arena")));
  EXPECT_EQ(game.player(first_player).gold, 30 - 1);
}

TEST(Economy, TributeIsForecastAndPaidOnce) {
  Tabletop game = lone_capital();
  game.city(capital).boon.gold = 3;
  EXPECT_EQ(snapshot_of(game.rules, game.state, first_player).realm.budget.net, 5);
  game.pass_rounds(2);
  EXPECT_EQ(game.player(first_player).gold, 10 + 5 + 2);
}

// E-ECON-3, E-ECON-4, E-ECON-5
TEST(Economy, CorruptionGrowsWithDistanceAndRank) {
  Tabletop game(2, 2, 100);
  for (const int v : {0, 2, 4, 6, 8, -2}) game.add_city(first_player, uv(0, v));
  const CityId far = game.add_city(first_player, uv(10, 0));
  const auto loss = [&] {
    return losses_of(game.rules, game.state, game.city(far)).corruption.of(3000);
  };
  EXPECT_EQ(loss(), 1125 + 500);
  pave(game);
  EXPECT_EQ(loss(), 900 + 500);
  game.add_improvement(far, "courthouse");
  EXPECT_EQ(loss(), 450 + 391);

  const CityId remote = game.add_city(first_player, {70, 90});
  const auto remote_loss = [&] {
    return losses_of(game.rules, game.state, game.city(remote)).waste;
  };
  EXPECT_EQ(remote_loss().of(100), 90);
  EXPECT_EQ(remote_loss().of(2), 1);
  game.add_improvement(remote, "second_seat");
  EXPECT_EQ(remote_loss().of(100), 14);
}

// E-DIFF-1
TEST(Difficulty, ScalesTheAiAndGivesItUnitsAfterItsFirstCity) {
  Tabletop game(2, 1);
  game.state.difficulty = Id<Difficulty>{5};
  game.add_city(first_player, uv(0, 0), 3);
  const UnitId settler = game.add_unit(second_player, "settler", uv(9, 0));
  game.pass_rounds();
  EXPECT_EQ(game.state.units.size(), 1U);
  game.play(EndTurn{});
  game.play(FoundCity{settler});
  game.pass_rounds(2);
  EXPECT_EQ(game.state.units.size(), 6U + 3 + 1 + 2);
  EXPECT_EQ(cost_of(game.rules, game.state, second_player, game.unit_item("settler")), 21);
  EXPECT_EQ(cost_of(game.rules, game.state, first_player, game.unit_item("settler")), 30);
  EXPECT_EQ(food_box(game.rules, game.state, game.city(CityId{1})), 14);
  EXPECT_EQ(game.view(second_player).budget({}).free_units, 4 + 12 + 3);
}

}  // namespace
}  // namespace limes::empire::testing
