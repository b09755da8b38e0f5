#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

// E-DIP-1
TEST(Diplomacy, ContactStartsInPeaceAndAttackingNeedsWar) {
  Tabletop game = two_realms();
  const UnitId ours = game.add_unit(first_player, "horseman", uv(0, 0));
  game.add_unit(second_player, "warrior", uv(2, 0));
  EXPECT_EQ(game.refusal(DeclareWar{second_player}), "empire-no-such-rival");
  game.play(Move{{ours}, uv(1, 0)});
  EXPECT_EQ(game.player(second_player).stances[first_player], Stance::peace);
  EXPECT_EQ(game.refusal(Attack{{ours}, uv(2, 0)}), "empire-not-at-war");
  EXPECT_EQ(game.ask<Plan>(PlanQuery{{ours}, uv(2, 0)}).needs_war, second_player);
  game.play(DeclareWar{second_player});
  EXPECT_EQ(game.refusal(Attack{{ours}, uv(2, 0)}), "not refused");
}

// E-DIP-1
TEST(Diplomacy, AdjoiningTerritoryMakesContact) {
  Tabletop game;
  game.add_city(first_player, uv(0, 0), 1, 9);
  game.add_city(second_player, uv(4, 0));
  EXPECT_FALSE(game.was_told(first_player, "empire-met"));
  game.pass_rounds();
  EXPECT_TRUE(game.was_told(first_player, "empire-met"));
}

// E-DIP-1
TEST(Diplomacy, AnExpelledUnitLandsWhereItCanMove) {
  Tabletop game;
  // The nearest free tile is an islet, and the next nearest are mountains that stop wheels.
  for (const Point at : game.state.world.shape.neighbours(uv(2, 0))) {
    if (at != uv(1, 0)) game.set_terrain(at, "coast");
  }
  game.set_terrain(uv(1, 0), "mountains");
  game.add_city(first_player, uv(0, 0));
  game.add_city(second_player, {2, 36});
  const UnitId chariot = game.add_unit(second_player, "chariot", uv(1, 0));
  game.play(Expel{second_player});
  const Point landing = game.unit(chariot).at;
  EXPECT_NE(landing, uv(2, 0));
  EXPECT_FALSE(game.state.world[landing].owner);
  EXPECT_EQ(game.state.world.shape.distance(uv(1, 0), landing), 2);
  EXPECT_EQ(game.refusal(Expel{second_player}), "empire-no-trespassers");
  game.play(EndTurn{});
  game.play(Explore{chariot});
  EXPECT_NE(game.unit(chariot).at, landing);
}

}  // namespace
}  // namespace limes::empire::testing
