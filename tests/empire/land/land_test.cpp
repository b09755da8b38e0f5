#include "empire/land/water.hpp"
#include "empire/land/yields.hpp"
#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

Yield yield_on(Tabletop& game, Point at) {
  return tile_yield(game.rules, game.player(first_player), game.state.world[at]);
}

int rounds_to_finish(Tabletop& game, UnitId worker) {
  const int began = game.state.turn;
  while (game.unit(worker).activity != Activity::idle) game.pass_rounds();
  return game.state.turn - began;
}

// E-LAND-1, E-LAND-2, E-LAND-5
TEST(Land, YieldsAddUp) {
  Tabletop game;
  Tile& tile = game.state.world[uv(0, 0)];
  EXPECT_EQ(yield_on(game, uv(0, 0)), (Yield{2, 0, 0}));
  tile.rich = true;
  tile.road = true;
  tile.use = LandUse::mine;
  add_river(game.state.world, uv(0, 0), compass::south_east);
  EXPECT_EQ(yield_on(game, uv(0, 0)), (Yield{2, 2, 2}));
  EXPECT_EQ(yield_on(game, uv(1, 0)), (Yield{2, 0, 1}));

  game.set_terrain(uv(3, 0), "coast");
  game.state.world[uv(3, 0)].lake = true;
  EXPECT_EQ(yield_on(game, uv(3, 0)), (Yield{2, 0, 2}));
  EXPECT_TRUE(has_fresh_water(game.state.world, uv(4, 1)));
}

// E-LAND-3, E-GOV-1
TEST(Land, StrategicResourcesAreHiddenAndDespotismTakesFromRichTiles) {
  Tabletop game;
  game.set_resource(uv(0, 0), "horses");
  game.set_resource(uv(1, 0), "wheat");
  EXPECT_EQ(yield_on(game, uv(0, 0)), (Yield{2, 0, 0}));
  game.teach(first_player, "wheel");
  EXPECT_EQ(yield_on(game, uv(0, 0)), (Yield{2, 0, 1}));
  EXPECT_EQ(yield_on(game, uv(1, 0)), (Yield{3, 0, 0}));
}

// E-LAND-4
TEST(Land, ResourcesTravelByRoadButNotThroughAnEnemy) {
  Tabletop game;
  game.set_resource(uv(-1, 0), "wine");
  game.add_city(first_player, uv(0, 0));
  const CityId outpost = game.add_city(first_player, uv(8, 0));
  game.add_city(second_player, uv(4, 0));
  EXPECT_TRUE(game.city(capital).resources.empty());
  for (int u = -1; u < 8; ++u) game.state.world[uv(u, 0)].road = true;
  game.refresh();
  EXPECT_EQ(game.city(outpost).resources.size(), 1U);
  EXPECT_TRUE(game.city(outpost).linked);
  game.start_war(first_player, second_player);
  EXPECT_TRUE(game.city(outpost).resources.empty());
  EXPECT_FALSE(game.city(outpost).linked);
  EXPECT_EQ(game.city(capital).resources.size(), 1U);
}

// E-LAND-4
TEST(Land, HarboursLinkOverExploredCoast) {
  Tabletop game;
  for (int u = 1; u < 8; ++u) game.set_terrain(uv(u, 0), "coast");
  game.add_improvement(game.add_city(first_player, uv(0, 0)), "harbour");
  const CityId port = game.add_city(first_player, uv(8, 0));
  game.add_improvement(port, "harbour");
  EXPECT_FALSE(game.city(port).linked);
  game.add_unit(first_player, "scout", uv(4, 1));
  game.refresh();
  EXPECT_TRUE(game.city(port).linked);
}

// E-LAND-5
TEST(Land, ACornerStepCrossesARiverOnlyIfBothWaysRoundDo) {
  Tabletop game;
  World& world = game.state.world;
  add_river(world, uv(0, 0), compass::south_east);
  EXPECT_TRUE(crosses_river(world, uv(1, 0), uv(0, 0)));
  EXPECT_FALSE(crosses_river(world, uv(0, 0), uv(1, 1)));
  add_river(world, uv(0, 1), compass::south_east);
  EXPECT_TRUE(crosses_river(world, uv(0, 0), uv(1, 1)));
  EXPECT_FALSE(crosses_river(world, uv(0, 0), uv(0, 1)));
}

// E-LAND-6
TEST(Land, WorkScalesWithTerrainAndWorkersAddUp) {
  Tabletop game = two_realms();
  game.set_terrain(uv(0, 0), "plains");
  game.set_terrain(uv(5, 0), "hills");
  const UnitId on_plains = game.add_unit(first_player, "worker", uv(0, 0));
  game.play(Work{on_plains, Job::road});
  EXPECT_EQ(rounds_to_finish(game, on_plains), 3);
  EXPECT_EQ(game.refusal(Work{on_plains, Job::road}), "empire-job-done");

  const UnitId on_hills = game.add_unit(first_player, "worker", uv(5, 0));
  game.play(Work{on_hills, Job::road});
  EXPECT_EQ(rounds_to_finish(game, on_hills), 6);
  const UnitId captive = game.add_unit(first_player, "worker", uv(5, 0));
  game.unit(captive).captive = true;
  game.play(Work{on_hills, Job::mine});
  game.play(Work{captive, Job::mine});
  EXPECT_EQ(rounds_to_finish(game, captive), 8);
}

// E-LAND-7
TEST(Land, IrrigationNeedsWaterWhichCitiesPassOn) {
  Tabletop game = lone_capital();
  const UnitId worker = game.add_unit(first_player, "worker", uv(0, 0));
  game.state.world[uv(1, 0)].use = LandUse::mine;
  EXPECT_EQ(game.refusal(Work{worker, Job::irrigation, uv(1, 0)}), "empire-no-water");
  game.state.world[uv(-1, 0)].use = LandUse::irrigation;
  game.play(Work{worker, Job::irrigation, uv(1, 0)});
  EXPECT_EQ(rounds_to_finish(game, worker), 5);
  EXPECT_EQ(game.state.world[uv(1, 0)].use, LandUse::irrigation);
}

// E-LAND-7
TEST(Land, PillageTakesTheMineAndThenTheRoad) {
  Tabletop game = two_realms();
  Tile& tile = game.state.world[uv(0, 0)];
  tile.road = true;
  tile.use = LandUse::mine;
  const UnitId raider = game.add_unit(first_player, "horseman", uv(0, 0));
  game.play(Pillage{raider});
  EXPECT_TRUE(tile.road && tile.use == LandUse::wild);
  game.play(Pillage{raider});
  EXPECT_FALSE(tile.road);
  EXPECT_EQ(game.unit(raider).moves, 0);
}

}  // namespace
}  // namespace limes::empire::testing
