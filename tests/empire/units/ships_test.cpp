#include "empire/support/politics.hpp"

namespace limes::empire::testing {
namespace {

/// The capital stands on a shore. Rows v = 1 to 3 are coast, but for sea at u > 3.
Tabletop strait() {
  Tabletop game;
  for (int u = -8; u <= 8; ++u) {
    for (int v = 1; v <= 3; ++v) game.set_terrain(uv(u, v), u > 3 ? "sea" : "coast");
  }
  game.add_city(first_player, uv(0, 0));
  game.add_city(second_player, {2, 36});
  return game;
}

// E-UNIT-1, E-UNIT-2
TEST(Ships, AGalleyFerriesTwo) {
  Tabletop game = strait();
  const UnitId galley = game.add_unit(first_player, "galley", uv(0, 1));
  const UnitType& type = game.rules.units[game.unit(galley).type];
  EXPECT_EQ(std::tuple(type.attack, type.defence, type.moves, type.cost), std::tuple(1, 1, 3, 30));
  const UnitId settler = game.add_unit(first_player, "settler", uv(0, 0));
  const UnitId guard = game.add_unit(first_player, "warrior", uv(0, 0));
  const UnitId third = game.add_unit(first_player, "warrior", uv(0, 0));
  EXPECT_FALSE(allows(game, Move{{galley}, uv(1, 0)}));
  EXPECT_FALSE(allows(game, Move{{settler}, uv(1, 1)}));
  game.play(Move{{settler, guard}, uv(0, 1)});
  EXPECT_FALSE(allows(game, Move{{third}, uv(0, 1)}));

  game.play(Move{{galley}, uv(0, 3)});
  EXPECT_EQ(game.unit(settler).at, uv(0, 3));
  EXPECT_FALSE(allows(game, FoundCity{settler}));
  game.pass_rounds();
  game.play(Move{{settler}, uv(0, 4)});
  EXPECT_FALSE(game.unit(settler).carrier);
  game.play(Disband{galley});
  EXPECT_EQ(game.view().my_units(), (std::vector{settler, third}));
}

// E-UNIT-2
TEST(Ships, HalfSinkOnOpenWaterUntilItIsMadeSafe) {
  const auto survivors = [](Point at, bool learned) {
    Tabletop game = strait();
    if (learned) teach_all(game, first_player);
    game.player(first_player).gold = 1000;
    for (int added = 0; added < 200; ++added) game.add_unit(first_player, "galley", at);
    game.pass_rounds();
    return count_units(game, first_player);
  };
  EXPECT_EQ(survivors(uv(3, 2), false), 200);
  EXPECT_NEAR(survivors(uv(4, 2), false), 100, 20);
  EXPECT_EQ(survivors(uv(4, 2), true), 200);
}

// E-UNIT-3, E-WAR-6
TEST(Ships, SeeTwoStepsAndHealOnlyInCities) {
  Tabletop game = strait();
  const UnitId at_sea = game.add_unit(first_player, "galley", uv(-4, 2));
  const UnitId in_port = game.add_unit(first_player, "galley", uv(0, 0));
  EXPECT_TRUE(game.view().sees(uv(-6, 2)));
  EXPECT_FALSE(game.view().sees(uv(-7, 2)));
  game.unit(at_sea).hit_points = game.unit(in_port).hit_points = 1;
  game.pass_rounds();
  EXPECT_EQ(game.unit(at_sea).hit_points, 1);
  EXPECT_EQ(game.unit(in_port).hit_points, 3);
}

// E-WAR-2
TEST(Ships, NobodyAttacksFromOneAndItsCargoGoesDownWithIt) {
  Tabletop game = strait();
  game.start_war(first_player, second_player);
  game.add_unit(first_player, "galley", uv(0, 1));
  const UnitId marine = game.add_unit(first_player, "pikeman", uv(0, 0));
  game.play(Move{{marine}, uv(0, 1)});
  game.pass_rounds();
  const UnitId watcher = game.add_unit(second_player, "warrior", uv(1, 0));
  const UnitId raider = game.add_unit(second_player, "galley", uv(0, 2));
  EXPECT_FALSE(allows(game, Attack{{marine}, uv(1, 0)}));
  game.play(EndTurn{});
  EXPECT_FALSE(allows(game, Attack{{watcher}, uv(0, 1)}));
  game.rules.units[game.unit(raider).type].attack = 10'000;
  game.play(Attack{{raider}, uv(0, 1)});
  EXPECT_EQ(count_units(game, first_player), 0);
}

// E-UNIT-2, E-WAR-2
TEST(Ships, ThePassengersOfOneWithNoDefenceAreNotTakenCaptiveAtSea) {
  Tabletop game = strait();
  game.start_war(first_player, second_player);
  const UnitId worker = game.add_unit(first_player, "worker", uv(0, 0));
  const UnitId barge = game.add_unit(first_player, "cog", uv(0, 1));
  game.rules.units[game.unit(barge).type].defence = 0;
  game.play(Move{{worker}, uv(0, 1)});
  game.play(EndTurn{});
  game.play(Attack{{game.add_unit(second_player, "galley", uv(0, 2))}, uv(0, 1)});
  EXPECT_EQ(count_units(game, first_player), 0);
  EXPECT_EQ(count_units(game, second_player), 1);
}

// E-TRAIT-1
TEST(Ships, AreShownWithTheMovesThatATraitAdds) {
  Tabletop game = strait();
  game.player(first_player).traits.add(id_in(game.rules.traits, "maritime"));
  game.add_unit(first_player, "galley", uv(0, 1));
  const Snapshot snapshot = snapshot_of(game.rules, game.state, first_player);
  EXPECT_EQ(snapshot.units.at(0).own.value().full_moves, 4 * game.rules.land.road_steps_per_move);
}

}  // namespace
}  // namespace limes::empire::testing
