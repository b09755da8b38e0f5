#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

constexpr Point disputed = uv(2, 0);

/// The first player holds the disputed tile, and loses it as the round closes.
Tabletop shifting_frontier() {
  Tabletop game;
  game.set_resource(disputed, "horses");
  game.state.world[disputed].road = true;
  game.state.world[uv(1, 0)].road = true;
  game.teach(first_player, "wheel");
  game.teach(first_player, "riding");
  game.add_city(first_player, uv(0, 0), 1, 20);
  game.add_improvement(game.add_city(second_player, uv(4, 0), 1, 19), "library");
  return game;
}

// E-BORDER-3, E-CULT-1, E-VIEW-1
TEST(Territory, ACapitalGainsRingTwoAsTheTenthRoundCloses) {
  Tabletop game = lone_capital();
  game.pass_rounds(9);
  EXPECT_EQ(standing_of(game.rules, game.state, first_player).tiles, 9);
  EXPECT_FALSE(game.was_told(first_player, "empire-culture-rose"));
  game.pass_rounds();
  EXPECT_EQ(standing_of(game.rules, game.state, first_player).tiles, 21);
  EXPECT_TRUE(game.was_told(first_player, "empire-culture-rose"));
}

// E-CULT-1
TEST(Territory, ABuildingsCultureDoublesOnceAtAThousandYears) {
  Tabletop game = lone_capital();
  game.add_improvement(capital, "temple");
  EXPECT_EQ(culture_rate(game.rules, game.city(capital), 19), 3);
  EXPECT_EQ(culture_rate(game.rules, game.city(capital), 20), 6);
  EXPECT_EQ(culture_rate(game.rules, game.city(capital), 200), 6);
  game.add_city(first_player, uv(6, 0), 1, 7);
  game.pass_rounds();
  EXPECT_EQ(culture_of(game.state, first_player), 10);
}

// E-BORDER-7, E-BORDER-9, E-BORDER-10
TEST(Territory, CultureMovesATileWithNoNewLevelAndTheWinnerWorksItAtOnce) {
  Tabletop game = shifting_frontier();
  game.set_resource(disputed, "cattle");
  game.refresh();
  ASSERT_EQ(game.city(capital).citizens[0].tile, disputed);
  game.pass_rounds();
  EXPECT_EQ(game.state.world[disputed].owner, second_player);
  EXPECT_EQ(game.city(CityId{1}).citizens[0].tile, disputed);
  EXPECT_TRUE(game.city(capital).citizens[0].tile.has_value());
  EXPECT_TRUE(game.was_told(first_player, "empire-tiles-lost"));
}

// E-BORDER-11
TEST(Territory, AJobStopsOnALostTileAndItsProgressStays) {
  Tabletop game = shifting_frontier();
  const UnitId worker = game.add_unit(first_player, "worker", disputed);
  game.play(Work{worker, Job::mine});
  game.pass_rounds(2);
  EXPECT_EQ(game.unit(worker).activity, Activity::idle);
  ASSERT_EQ(game.state.world.progress.size(), 1U);
  EXPECT_EQ(game.state.world.progress[0].work, 2);
  EXPECT_TRUE(game.state.world[disputed].road);
  EXPECT_EQ(game.refusal(Work{worker, Job::mine}), "empire-foreign-land");
}

// E-BORDER-12, E-CITY-5
TEST(Territory, LosingTheOnlyHorsesRemovesHorsemen) {
  Tabletop game = shifting_frontier();
  const Item horseman = game.unit_item("horseman");
  game.city(capital).shields = 7;
  game.play(Build{capital, horseman});
  game.pass_rounds();
  const auto panel = game.ask<CityPanel>(CityQuery{capital});
  EXPECT_TRUE(panel.resources.empty());
  EXPECT_EQ(std::ranges::count(panel.choices, horseman, &BuildChoice::item), 0);
  EXPECT_FALSE(panel.building);
  EXPECT_EQ(panel.shields, 8);
}

// E-BORDER-9
TEST(Territory, NothingElseRecomputesTheBorders) {
  Tabletop game = lone_capital();
  game.city(capital).cultures = {{first_player, 50}};
  game.play(Move{{game.add_unit(first_player, "warrior", uv(0, 0))}, uv(1, 0)});
  game.play(EndTurn{});
  game.reload();
  EXPECT_FALSE(game.state.world[uv(2, 0)].owner);
}

// E-BORDER-1, E-BORDER-9
TEST(Territory, ACapturedCityShrinksWhenKeptAndItsCultureResumesForItsOldOwner) {
  Tabletop game = two_realms_at_war();
  const CityId prize = game.add_city(second_player, uv(0, 0), 3, 150);
  const UnitId captor = game.add_unit(first_player, "chariot", uv(1, 0));
  game.play(Attack{{captor}, uv(0, 0)});
  EXPECT_EQ(game.state.world[uv(3, 0)].owner, second_player);
  game.play(DecideCapture{true});
  EXPECT_EQ(game.state.world[uv(1, 0)].owner, first_player);
  EXPECT_FALSE(game.state.world[uv(2, 0)].owner);
  EXPECT_EQ(game.city(prize).culture(), 0);

  game.play(Disband{captor});
  game.play(EndTurn{});
  game.play(Attack{{game.add_unit(second_player, "warrior", uv(1, 0))}, uv(0, 0)});
  game.play(DecideCapture{true});
  EXPECT_EQ(game.city(prize).culture(), 150);
  EXPECT_EQ(game.state.world[uv(3, 0)].owner, second_player);
}

// E-BORDER-13
TEST(Territory, TheRulesChooseTheModel) {
  Tabletop game = lone_capital(1, 100'000);
  EXPECT_EQ(standing_of(game.rules, game.state, first_player).tiles, 121);
  game.rules.borders.model = BorderModel::civ3;
  game.refresh();
  EXPECT_EQ(standing_of(game.rules, game.state, first_player).tiles, 137);
}

}  // namespace
}  // namespace limes::empire::testing
