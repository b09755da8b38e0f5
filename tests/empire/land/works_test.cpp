#include "empire/land/network.hpp"
#include "empire/support/politics.hpp"

namespace limes::empire::testing {
namespace {

int turns_to_finish(Tabletop& game, Job job, Point at) {
  const UnitId worker = game.add_unit(first_player, "worker", at);
  game.play(Work{worker, job});
  int turns = 0;
  for (; game.unit(worker).activity == Activity::working; ++turns) game.pass_rounds();
  game.play(Disband{worker});
  return turns;
}

std::string terrain_at(const Tabletop& game, Point at) {
  return game.rules.terrains[game.state.world[at].terrain].key;
}

// E-LAND-6
TEST(Works, FortressesPlantingAndClearingTakeTheirTime) {
  Tabletop game = two_realms();
  game.set_terrain(uv(3, 0), "jungle");
  game.set_terrain(uv(6, 0), "marsh");
  teach_all(game, first_player);
  EXPECT_EQ(turns_to_finish(game, Job::planting, uv(0, 0)), 9);
  EXPECT_EQ(terrain_at(game, uv(0, 0)), "forest");
  EXPECT_EQ(turns_to_finish(game, Job::clearing, uv(0, 0)), 4);
  EXPECT_EQ(turns_to_finish(game, Job::clearing, uv(3, 0)), 24);
  EXPECT_EQ(turns_to_finish(game, Job::clearing, uv(6, 0)), 16);
  EXPECT_EQ(terrain_at(game, uv(6, 0)), "grassland");
  EXPECT_EQ(turns_to_finish(game, Job::fortress, uv(6, 0)), 8);
  EXPECT_TRUE(game.state.world[uv(6, 0)].fortress);
}

// E-LAND-7
TEST(Works, OnlyTheFirstFellingGivesShieldsAndNeverToAWonder) {
  const auto timber_for = [](bool wonder, bool felled_before) {
    Tabletop game;
    game.set_terrain(uv(2, 0), "forest");
    game.add_city(first_player, uv(0, 0));
    game.add_city(second_player, {2, 36});
    teach_all(game, first_player);
    if (felled_before) {
      turns_to_finish(game, Job::clearing, uv(2, 0));
      turns_to_finish(game, Job::planting, uv(2, 0));
    }
    const Improvement& great = row_with(game.rules.improvements, &Improvement::realm_calms);
    game.play(Build{capital, game.improvement_item(wonder ? great.key : "temple")});
    for (int crew = 0; crew < 4; ++crew) {
      game.play(Work{game.add_unit(first_player, "worker", uv(2, 0)), Job::clearing});
    }
    const int before = game.city(capital).shields;
    game.play(EndTurn{});
    EXPECT_NE(terrain_at(game, uv(2, 0)), "forest");
    return game.city(capital).shields - before;
  };
  EXPECT_EQ(timber_for(false, false), 10);
  EXPECT_EQ(timber_for(false, true), 0);
  EXPECT_EQ(timber_for(true, false), 0);
}

// E-UNIT-3, E-VIEW-4
TEST(Works, AForestFelledOutOfSightIsRememberedStanding) {
  Tabletop game = two_realms();
  game.set_terrain(uv(0, 0), "forest");
  teach_all(game, first_player);
  remove_unit(game.rules, game.state, game.add_unit(second_player, "scout", uv(1, 0)));
  turns_to_finish(game, Job::clearing, uv(0, 0));
  game.reload();
  EXPECT_EQ(game.view(second_player).terrain(uv(0, 0)).key, "forest");
  game.add_unit(second_player, "scout", uv(1, 0));
  EXPECT_EQ(game.view(second_player).terrain(uv(0, 0)).key, terrain_at(game, uv(0, 0)));
}

// E-WAR-3
TEST(Fortress, AddsHalfToDefence) {
  Tabletop game = two_realms_at_war();
  game.state.world[uv(0, 0)].fortress = true;
  game.add_unit(second_player, "spearman", uv(0, 0));
  const UnitId sword = game.add_unit(first_player, "swordsman", uv(1, 0));
  EXPECT_EQ(game.ask<Plan>(PlanQuery{{sword}, uv(0, 0)}).odds.value().defence, 320);
}

// E-UNIT-4
TEST(Fortress, ShootsAtThoseWhoPassButNeverBlocksOrKills) {
  const auto hits_on = [](Point to, bool fortress, int hit_points) {
    Tabletop game = two_realms_at_war();
    game.state.world[uv(0, 0)].fortress = fortress;
    game.add_unit(second_player, "warrior", uv(0, 0));
    game.add_unit(second_player, "swordsman", uv(0, 0));
    int hits = 0;
    for (int passed = 0; passed < 150; ++passed) {
      const UnitId runner = game.add_unit(first_player, "warrior", uv(1, 0));
      game.unit(runner).hit_points = hit_points;
      apply(game.rules, game.state, first_player, Move{{runner}, to});
      EXPECT_EQ(game.unit(runner).at, to);
      hits += hit_points - game.unit(runner).hit_points;
    }
    return hits;
  };
  // The swordsman's 3 against 1.1 hits 73 times in 100.
  EXPECT_NEAR(hits_on(uv(1, 1), true, 3), 110, 16);
  EXPECT_EQ(hits_on(uv(1, 1), true, 1), 0);
  EXPECT_EQ(hits_on(uv(2, 0), true, 3), 0);
  EXPECT_EQ(hits_on(uv(1, 1), false, 3), 0);
}

// E-LAND-4
TEST(NewRoad, LinksAResourceAtOnceWhenItClosesTheGap) {
  Tabletop game;
  game.set_resource(uv(2, 0), "wine");
  game.state.world[uv(2, 0)].road = true;
  const CityId city = game.add_city(first_player, uv(0, 0), 1, 12);
  game.add_city(second_player, {2, 36});
  EXPECT_FALSE(may_extend_network(game.state, first_player, uv(-1, 0)));
  for (int count = 0; count < 3; ++count) {
    game.play(Work{game.add_unit(first_player, "worker", uv(1, 0)), Job::road});
  }
  game.play(EndTurn{});
  EXPECT_TRUE(game.city(city).resources.contains(id_in(game.rules.resources, "wine")));
}

}  // namespace
}  // namespace limes::empire::testing
