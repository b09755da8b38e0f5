#include "empire/support/games.hpp"
#include "empire/world/survey.hpp"

namespace limes::empire::testing {
namespace {

// E-DIFF-2, E-MAP-5
TEST(Start, EveryoneHasASettlerAWorkerAndTenGoldOnOneLandMass) {
  for (const WorldSize& size : base_rules().sizes) {
    const Tabletop game(empire::Setup{.seed = size.side, .size = size.side});
    game.expect_sound();
    EXPECT_EQ(game.state.civilization_count(), size.players);
    for (const char* key : {"settler", "worker"}) {
      EXPECT_EQ(std::ranges::count(game.state.units, id_in(game.rules.units, key), &Unit::type),
                size.players);
    }
    EXPECT_EQ(game.state.players[first_player].gold, 10);
    const std::vector<Point> mainland = bodies_of(game.rules, game.state.world, true).front();
    for (const Unit& unit : game.state.units) {
      EXPECT_EQ(std::ranges::count(mainland, unit.at), 1);
      EXPECT_TRUE(check_site(game.view(unit.owner), unit.at));
    }
  }
}

TEST(Start, AWorldHasEveryTerrainAndResourceAndItsRiversHaveTwoBanks) {
  const Tabletop game(empire::Setup{.seed = 2});
  const World& world = game.state.world;
  IdSet<Terrain> terrains;
  IdSet<Resource> resources;
  int river_edges = 0;
  for (const Point at : world.shape.all_tiles()) {
    terrains.add(world[at].terrain);
    if (world[at].resource) resources.add(*world[at].resource);
    for (int edge = 0; edge < 4; ++edge) {
      if ((world[at].rivers >> edge & 1) == 0) continue;
      const Point across = world.shape.step(at, compass::edges[edge]).value();
      EXPECT_TRUE(is_land(game.rules, world, across));
      EXPECT_EQ(world[across].rivers >> (edge + 2) % 4 & 1, 1);
      ++river_edges;
    }
  }
  EXPECT_EQ(terrains.size(), game.rules.terrains.size());
  EXPECT_EQ(resources.size(), game.rules.resources.size());
  EXPECT_GT(river_edges, 200);
}

TEST(Start, TheSeedDecidesTheWorld) {
  const auto hash_for = [](Seed seed) {
    return hash_of(Tabletop(empire::Setup{.seed = seed, .size = 60}).state.world);
  };
  EXPECT_EQ(hash_for(5), hash_for(5));
  EXPECT_NE(hash_for(5), hash_for(6));
}

TEST(Start, SeatsNoMorePlayersByDefaultThanTheRulesHaveCivilizations) {
  Rules few = base_rules();
  for (const auto id : few.civilizations.ids()) few.civilizations[id].barbarian = id.value >= 3;
  const State state = must(start(few, {.size = 100}));
  EXPECT_EQ(std::ranges::count(state.players, false, &Player::barbarian), 3);
}

TEST(Start, RefusesWhatCannotBe) {
  const auto error_for = [](const empire::Setup& setup) {
    return error_of(start(base_rules(), setup));
  };
  EXPECT_EQ(error_for({.size = 70}), "a world's size must be one of 60, 80, 100, 130, 160, not 70");
  EXPECT_EQ(error_for({.players = 33}), "a game has from 2 to 32 players, not 33");
  EXPECT_EQ(error_for({.players = 17}),
            "the rules have only 16 civilizations, too few for 17 players");
  EXPECT_EQ(error_for({.humans = 9}), "a game of 8 players has from 0 to 8 humans, not 9");
  EXPECT_EQ(error_for({.difficulty = 0}), "the difficulty must be from 1 to 8, not 0");

  Rules roomy = base_rules();
  roomy.world.start_spacing = 25;
  EXPECT_EQ(error_of(start(roomy, {.size = 60, .players = 16})),
            "16 players do not fit on this world of size 60: choose fewer, or a larger world");
}

}  // namespace
}  // namespace limes::empire::testing
