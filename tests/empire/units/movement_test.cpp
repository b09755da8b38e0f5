#include "empire/land/water.hpp"
#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

void explore_everything(Tabletop& game) {
  for (const Point at : game.state.world.shape.all_tiles()) {
    const Tile& tile = game.state.world[at];
    game.player(first_player).memory[game.state.world.shape.index_of(at)] = {true, tile.road,
                                                                             tile.use, tile.owner};
  }
}

// E-UNIT-1
TEST(Units, HaveTheirNumbers) {
  const std::vector<std::pair<std::string, std::array<int, 5>>> expected{
      {"settler", {0, 0, 1, 30, 0}},    {"worker", {0, 0, 1, 10, 0}},
      {"scout", {0, 0, 2, 10, 0}},      {"warrior", {1, 1, 1, 10, 0}},
      {"spearman", {1, 2, 1, 20, 0}},   {"archer", {2, 1, 1, 20, 1}},
      {"longbowman", {4, 1, 1, 40, 2}}, {"catapult", {0, 0, 1, 20, 4}},
      {"trebuchet", {0, 0, 1, 30, 6}},  {"chariot", {1, 1, 2, 20, 0}},
      {"horseman", {2, 1, 2, 30, 0}},   {"swordsman", {3, 2, 1, 30, 0}},
      {"pikeman", {1, 3, 1, 30, 0}},    {"man_at_arms", {4, 2, 1, 40, 0}},
      {"knight", {4, 3, 2, 70, 0}}};
  for (const auto& [key, numbers] : expected) {
    const UnitType& type = base_rules().units[id_in(base_rules().units, key)];
    EXPECT_EQ((std::array{type.attack, type.defence, type.moves, type.cost, type.bombard}), numbers)
        << key;
  }
}

// E-UNIT-1
TEST(Units, UpgradeAtBarracksForThreeGoldAShield) {
  Tabletop game = lone_capital();
  const UnitId archer = game.add_unit(first_player, "archer", uv(0, 0));
  game.teach(first_player, "bowyery");
  EXPECT_EQ(game.refusal(Upgrade{archer}), "empire-needs-barracks");
  game.add_improvement(capital, "barracks");
  EXPECT_EQ(game.refusal(Upgrade{archer}), "empire-needs-gold");
  game.player(first_player).gold = 61;
  game.play(Upgrade{archer});
  EXPECT_EQ(game.rules.units[game.unit(archer).type].key, "longbowman");
  EXPECT_EQ(game.player(first_player).gold, 1);
}

// E-UNIT-2, E-LAND-5
TEST(Movement, RoadsCostAThirdButNotOverRiversOrAbroad) {
  Tabletop game = two_realms();
  for (Tile& tile : game.state.world.tiles) tile.road = true;
  for (const int v : {-1, 0, 1}) add_river(game.state.world, uv(1, v), compass::south_east);
  game.add_city(second_player, uv(-4, 0));
  const auto cost_of_step = [&](Point from, Point to) {
    const UnitId scout = game.add_unit(first_player, "scout", from);
    game.unit(scout).moves = 6;
    game.play(Move{{scout}, to});
    return 6 - game.unit(scout).moves;
  };
  EXPECT_EQ(cost_of_step(uv(0, 0), uv(1, 0)), 1);
  EXPECT_EQ(cost_of_step(uv(1, 0), uv(2, 0)), 3);
  EXPECT_EQ(cost_of_step(uv(-2, 0), uv(-3, 0)), 3);
  game.teach(first_player, "engineering");
  EXPECT_EQ(cost_of_step(uv(1, 0), uv(2, 0)), 1);
}

// E-UNIT-2
TEST(Movement, AnyMovementAllowsAStepButWheelsNeedRoadsInMountains) {
  Tabletop game = two_realms();
  game.set_terrain(uv(1, 0), "mountains");
  game.set_terrain(uv(0, 1), "coast");
  const UnitId warrior = game.add_unit(first_player, "warrior", uv(0, 0));
  const UnitId chariot = game.add_unit(first_player, "chariot", uv(0, 0));
  EXPECT_EQ(game.refusal(Move{{warrior, chariot}, uv(1, 0)}), "empire-no-route");
  EXPECT_EQ(game.refusal(Move{{warrior}, uv(0, 1)}), "empire-no-route");
  game.unit(warrior).moves = 1;
  game.play(Move{{warrior}, uv(1, 0)});
  game.state.world[uv(1, 0)].road = true;
  game.play(Move{{chariot}, uv(1, 0)});
  EXPECT_EQ(game.state.occupants[uv(1, 0)].units.size(), 2U);
}

// E-ORDER-1
TEST(Movement, AJourneyKeepsToItsPlan) {
  Tabletop game = two_realms();
  Random random(3);
  for (const Point at : game.state.world.shape.within(uv(0, 0), 6)) {
    if (random.chance(1, 3)) game.set_terrain(at, "hills");
    game.state.world[at].road = random.chance(1, 2);
  }
  explore_everything(game);
  const UnitId scout = game.add_unit(first_player, "scout", uv(-6, 0));
  const auto plan = game.ask<Plan>(PlanQuery{{scout}, uv(9, 2)});
  ASSERT_GT(plan.path.back().turn, 2);
  game.play(plan.command);
  for (std::size_t step = 0; step + 1 < plan.path.size(); ++step) {
    if (plan.path[step + 1].turn == plan.path[step].turn) continue;
    EXPECT_EQ(game.unit(scout).at, plan.path[step].at);
    game.pass_rounds();
  }
  EXPECT_EQ(game.unit(scout).at, uv(9, 2));
  EXPECT_EQ(game.unit(scout).activity, Activity::idle);
}

// E-ORDER-1
TEST(Movement, AJourneyGoesRoundWhatItFindsAndNeverAttacks) {
  Tabletop game = two_realms_at_war();
  for (int v = -2; v <= 2; ++v) game.set_terrain(uv(3, v), "coast");
  const UnitId guard = game.add_unit(second_player, "worker", uv(7, 0));
  const UnitId rider = game.add_unit(first_player, "horseman", uv(0, 0));
  game.play(Move{{rider}, uv(7, 0)});
  game.pass_rounds(8);
  EXPECT_EQ(game.state.world.shape.steps(game.unit(rider).at, uv(7, 0)), 1);
  EXPECT_TRUE(game.unit(rider).needs_orders());
  EXPECT_TRUE(game.state.units.contains(guard));
}

// E-ORDER-1
TEST(Movement, AnExplorerMapsItsIslandAndThenAsksForOrders) {
  Tabletop game = two_realms();
  const MapShape& shape = game.state.world.shape;
  for (const Point at : shape.within(uv(0, 0), 6)) {
    if (shape.distance(uv(0, 0), at) > 4) game.set_terrain(at, "coast");
  }
  const UnitId scout = game.add_unit(first_player, "scout", uv(0, 0));
  game.play(Explore{scout});
  game.pass_rounds(30);
  for (const Point at : shape.within(uv(0, 0), 4)) EXPECT_TRUE(game.view().explored(at));
  EXPECT_EQ(game.refusal(Explore{scout}), "empire-nothing-to-explore");
  game.play(Skip{{scout}});
  EXPECT_FALSE(game.unit(scout).needs_orders());
  game.pass_rounds();
  EXPECT_TRUE(game.unit(scout).needs_orders());
}

}  // namespace
}  // namespace limes::empire::testing
