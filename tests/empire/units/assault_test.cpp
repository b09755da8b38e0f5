#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

/// Two swordsmen and a catapult have attacked a spearman behind walls.
Tabletop pending_assault() {
  Tabletop game = two_realms_at_war();
  game.state.sieges = true;
  game.add_improvement(game.add_city(second_player, uv(0, 0), 2), "walls");
  game.add_unit(second_player, "spearman", uv(0, 0));
  Attack attack{.target = uv(0, 0)};
  for (const char* key : {"swordsman", "swordsman", "catapult", "worker"}) {
    attack.units.push_back(game.add_unit(first_player, key, uv(1, 0)));
  }
  game.play(attack);
  game.reload();
  return game;
}

// G-SIEGE-1, E-SAVE-1
TEST(Assault, AnAttackOnWallsWaitsToBeSettled) {
  Tabletop game = pending_assault();
  const Assault assault = game.state.assault.value();
  EXPECT_EQ(assault.attackers.size(), 3U);
  EXPECT_EQ(assault.attackers[0].strength, 300);
  EXPECT_EQ(assault.defenders.at(0).strength, 220);
  EXPECT_EQ(game.refusal(EndTurn{}), "empire-siege-under-way");

  settle_assault(game.rules, game.state,
                 {.taken = false, .attackers = {0, 1, 3}, .defenders = {2}});
  game.expect_sound();
  EXPECT_FALSE(game.state.units.contains(assault.attackers[0].unit));
  EXPECT_EQ(game.unit(assault.attackers[1].unit).hit_points, 1);
  EXPECT_EQ(game.unit(assault.attackers[1].unit).moves, 0);
  EXPECT_EQ(game.city(assault.city).owner, second_player);
  EXPECT_EQ(game.player(first_player).totals.sieges, 1);
}

// G-SIEGE-4
TEST(Assault, WhenTheKeepFallsTheArmyTakesTheCity) {
  Tabletop game = pending_assault();
  settle_assault(game.rules, game.state, {.taken = true, .attackers = {2, 1, 3}, .defenders = {1}});
  game.play(DecideCapture{true});
  EXPECT_EQ(game.state.city_at(uv(0, 0))->owner, first_player);
  EXPECT_EQ(game.state.occupants[uv(0, 0)].units.size(), 3U);
}

}  // namespace
}  // namespace limes::empire::testing
