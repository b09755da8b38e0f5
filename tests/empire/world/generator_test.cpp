#include "empire/world/generator.hpp"

#include "empire/land/water.hpp"
#include "empire/support/games.hpp"
#include "empire/world/survey.hpp"

namespace limes::empire::testing {
namespace {

NewWorld world_for(std::string_view size_key, Land land, Seed seed) {
  const WorldSize& size = base_rules().sizes[id_in(base_rules().sizes, size_key)];
  Random random(seed);
  return must(generate_world(base_rules(), size, land, size.players, random));
}

template <class Check>
void for_many_worlds(Check check_world) {
  for (const Land land : {Land::continents, Land::pangaea, Land::archipelago}) {
    for (const Seed seed : {1, 2, 3}) {
      SCOPED_TRACE(to_json(land) + " " + std::to_string(seed));
      check_world(world_for("tiny", land, seed));
    }
  }
}

/// The tiles that can be reached from one by steps onto tiles that pass a test.
template <class Test>
TileMap<bool> reach_from(const MapShape& shape, Point first, Test passes) {
  TileMap<bool> reached(shape);
  for (std::vector<Point> open{first}; !open.empty();) {
    const Point at = open.back();
    open.pop_back();
    for (const Point next : shape.neighbours(at)) {
      if (passes(next) && !std::exchange(reached[next], true)) open.push_back(next);
    }
  }
  return reached;
}

// E-WORLD-1
TEST(Generator, EachKindOfLandHasItsShape) {
  const auto largest_share = [](Land land, Seed seed) {
    const World world = world_for("standard", land, seed).world;
    return percent(count_of(bodies_of(base_rules(), world, true).front()),
                   count_of(land_of(base_rules(), world)));
  };
  for (const Seed seed : {1, 2}) {
    EXPECT_GE(largest_share(Land::pangaea, seed), 85);
    EXPECT_NEAR(largest_share(Land::continents, seed), 48, 22);
    EXPECT_LE(largest_share(Land::archipelago, seed), 30);
  }
}

// E-WORLD-2
TEST(Generator, CoastJoinsEveryLargeIsland) {
  for_many_worlds([](const NewWorld& made) {
    const World& world = made.world;
    const TileMap<bool> reached = reach_from(world.shape, made.starts.front(), [&](Point at) {
      return base_rules().terrains[world[at].terrain].depth <= Depth::coast;
    });
    for (const std::vector<Point>& island : bodies_of(base_rules(), world, true)) {
      EXPECT_TRUE(reached[island.front()] || count_of(island) < large_island);
    }
  });
}

// E-WORLD-3
TEST(Generator, RiversReachTheSeaAndTundraKeepsToThePoles) {
  for_many_worlds([](const NewWorld& made) {
    const World& world = made.world;
    const TileMap<bool> drained = reach_from(world.shape, {0, 0}, [&](Point at) {
      return world[at].rivers != 0 || !is_land(base_rules(), world, at);
    });
    const auto by_a_sea = [&](Point from) {
      const TileMap<bool> basin = reach_from(
          world.shape, from, [&](Point at) { return world[at].rivers != 0 || world[at].lake; });
      return std::ranges::any_of(world.shape.all_tiles(), [&](Point at) {
        return basin[at] && is_by_salt_water(base_rules(), world, at);
      });
    };
    for (const Point at : world.shape.all_tiles()) {
      EXPECT_TRUE(world[at].rivers == 0 || drained[at] || by_a_sea(at)) << at;
      if (base_rules().terrains[world[at].terrain].key != "tundra") continue;
      EXPECT_GT(magnitude(2 * at.y - world.shape.height), world.shape.height / 3) << at;
    }
  });
}

// E-WORLD-4
TEST(Generator, StartsAreApartAlikeAndHaveHorsesIronAndALuxuryInReach) {
  for_many_worlds([](const NewWorld& made) {
    const Rules& rules = base_rules();
    const World& world = made.world;
    std::vector<int> worths;
    for (const Point start : made.starts) {
      worths.push_back(site_worth(rules, world, start));
      IdSet<Resource> strategic;
      int luxuries = 0;
      for (const Point at : world.shape.within(start, 5)) {
        EXPECT_TRUE(at == start || std::ranges::count(made.starts, at) == 0);
        const std::optional<ResourceId> found = world[at].resource;
        if (found && rules.resources[*found].kind == ResourceKind::strategic) strategic.add(*found);
        if (found && rules.resources[*found].kind == ResourceKind::luxury) ++luxuries;
      }
      EXPECT_EQ(strategic.size(), 2U) << start;
      EXPECT_GE(luxuries, 1) << start;
    }
    EXPECT_GE(percent(std::ranges::min(worths), std::ranges::max(worths)), 85);
    EXPECT_GE(poorest_share(rules, world, made.starts), 70);
  });
}

// E-WORLD-4
TEST(Generator, HutsStandOnLandAwayFromTheStarts) {
  for_many_worlds([](const NewWorld& made) {
    const std::vector<Point> land = land_of(base_rules(), made.world);
    std::vector<Point> huts = made.world.shape.all_tiles();
    std::erase_if(huts, [&](Point at) { return !made.world[at].hut; });
    EXPECT_EQ(count_of(huts), count_of(land) / 70);
    for (const Point hut : huts) {
      EXPECT_TRUE(is_land(base_rules(), made.world, hut));
      for (const Point start : made.starts) EXPECT_GT(made.world.shape.distance(hut, start), 3);
    }
  });
}

}  // namespace
}  // namespace limes::empire::testing
