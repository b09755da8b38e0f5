#include "empire/support/politics.hpp"

namespace limes::empire::testing {
namespace {

// E-ORDER-2
TEST(Orders, ASentrySleepsUntilARivalSoldierComesNear) {
  Tabletop game = two_realms_at_war();
  const UnitId sentry = game.add_unit(first_player, "warrior", uv(0, 0));
  game.play(Sentry{{sentry}});
  game.pass_rounds(2);
  EXPECT_FALSE(game.unit(sentry).needs_orders());
  game.add_unit(second_player, "warrior", uv(1, 0));
  game.pass_rounds();
  EXPECT_TRUE(game.unit(sentry).needs_orders());
}

// E-ORDER-2
TEST(Orders, ARoadIsLaidAllTheWayAcrossReloads) {
  Tabletop game = lone_capital(1, 100);
  const UnitId worker = game.add_unit(first_player, "worker", uv(0, 0));
  game.play(RoadTo{worker, uv(3, 3)});
  for (int round = 0; round < 14; ++round) {
    game.pass_rounds();
    game.reload();
  }
  for (const int step : {1, 2, 3}) EXPECT_TRUE(game.state.world[uv(step, step)].road) << step;
  EXPECT_TRUE(game.unit(worker).needs_orders());
}

// E-ORDER-2
TEST(Orders, AnAutomaticWorkerImprovesTheLandUntilWoken) {
  Tabletop game = lone_capital(2);
  const UnitId worker = game.add_unit(first_player, "worker", uv(0, 0));
  game.play(AutoWork{worker});
  game.pass_rounds(25);
  EXPECT_GE(std::ranges::count_if(game.state.world.tiles, &Tile::is_improved), 2 + 2);
  EXPECT_EQ(game.unit(worker).duty, Duty::automatic);
  game.play(Wake{{worker}});
  game.pass_rounds();
  EXPECT_TRUE(game.unit(worker).needs_orders());
}

// E-ORDER-2, E-UNIT-1
TEST(Orders, AllOfATypeUpgradeWhileTheGoldLasts) {
  Tabletop game = lone_capital();
  game.add_improvement(capital, "barracks");
  teach_all(game, first_player);
  for (int added = 0; added < 3; ++added) game.add_unit(first_player, "archer", uv(0, 0));
  game.player(first_player).gold = 179;
  game.play(UpgradeAll{id_in(game.rules.units, "archer")});
  EXPECT_EQ(
      std::ranges::count(game.state.units, id_in(game.rules.units, "longbowman"), &Unit::type), 2);
  EXPECT_EQ(game.player(first_player).gold, 59);
  EXPECT_FALSE(allows(game, UpgradeAll{id_in(game.rules.units, "archer")}));
}

// E-ORDER-3
TEST(Orders, AQueueFollowsOnAndNewUnitsGoToTheRallyPoint) {
  Tabletop game = lone_capital(1, 10);
  game.play(Build{capital, game.unit_item("warrior")});
  game.play(SetQueue{capital, {game.improvement_item("barracks"), WealthItem{}}});
  game.play(SetRally{capital, uv(2, 0)});
  game.city(capital).shields = 10;
  game.pass_rounds(2);
  EXPECT_EQ(game.city(capital).building, game.improvement_item("barracks"));
  EXPECT_EQ(game.city(capital).queue.size(), 1U);
  EXPECT_EQ(game.unit(game.view().my_units().at(0)).at, uv(2, 0));
}

// E-ORDER-3
TEST(Orders, AResearchGoalIsReachedByThePathShown) {
  Tabletop game = lone_capital();
  const auto goal = std::ranges::find(game.rules.techs, AgeId{1}, &Tech::age);
  game.play(SetGoal{game.rules.techs.id_of(*goal)});
  const std::vector<TechId> path = game.ask<TechTree>(TechQuery{}).path;
  for (const TechId tech : path) {
    ASSERT_EQ(game.player(first_player).research.tech, tech);
    game.player(first_player).research = {tech, 100'000, 4};
    game.pass_rounds();
  }
  EXPECT_TRUE(game.player(first_player).knows(game.rules.techs.id_of(*goal)));
  EXPECT_FALSE(game.player(first_player).goal);
}

// E-ORDER-4
TEST(Undo, IsForOrdersThatRevealNothingAndRollNoDice) {
  Tabletop game = lone_capital(1, 10);
  teach_all(game, first_player);
  const UnitId scout = game.add_unit(first_player, "scout", uv(1, 0));
  const UnitId warrior = game.add_unit(first_player, "warrior", uv(3, 0));
  const auto undoes = [&](const Command& command) {
    const State before = game.state;
    game.play(command);
    return can_undo(before, game.state, first_player);
  };
  EXPECT_TRUE(undoes(Build{capital, WealthItem{}}));
  EXPECT_TRUE(undoes(Move{{scout}, uv(2, 0)}));
  EXPECT_FALSE(undoes(Move{{warrior}, uv(4, 0)}));
  EXPECT_FALSE(undoes(Revolt{id_in(game.rules.governments, "monarchy")}));
  EXPECT_FALSE(undoes(EndTurn{}));
}

// E-ORDER-4
TEST(Undo, CannotBuyAndReturnARivalsMap) {
  Tabletop game = three_neighbours(1);
  const State before = game.state;
  // Not with gold, whose payment alone would stop an undo.
  game.play(Propose{{second_player, {PaymentTerm{2}}, {MapTerm{}}}});
  EXPECT_FALSE(can_undo(before, game.state, first_player));
}

// E-ORDER-3, E-TECH-2
TEST(Orders, WhatCannotBeStudiedIsNoGoal) {
  Tabletop game = lone_capital();
  const TechId riding = id_in(game.rules.techs, "riding");
  game.rules.techs[riding].studied = false;
  EXPECT_EQ(game.refusal(SetGoal{riding}), "empire-tech-not-studied");
}

// E-WAR-5
TEST(Orders, AShotIsPlannedForAnyEngineOfAStackButOnlyWhereItCouldHarm) {
  Tabletop game = two_realms();
  const UnitId worker = game.add_unit(first_player, "worker", uv(0, 0));
  const UnitId catapult = game.add_unit(first_player, "catapult", uv(0, 0));
  game.add_unit(second_player, "warrior", uv(1, 0));
  game.add_unit(second_player, "worker", uv(0, 1));
  const auto plan = game.ask<Plan>(PlanQuery{{worker, catapult}, uv(1, 0)});
  EXPECT_TRUE(std::holds_alternative<Bombard>(plan.command));
  EXPECT_EQ(
      refusal_of(answer(game.rules, game.state, first_player, PlanQuery{{catapult}, uv(0, 1)})),
      "empire-nothing-to-bombard");
}

}  // namespace
}  // namespace limes::empire::testing
