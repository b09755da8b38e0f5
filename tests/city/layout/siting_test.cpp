#include "../port.hpp"
#include "city/layout/desirability.hpp"
#include "city/layout/paths.hpp"

namespace limes::city {
namespace {

Preview ghost_of(const Port& port, std::string_view key, Point at, bool turned = false) {
  return port.preview(key, at, at, turned);
}

std::string objection_at(const Port& port, std::string_view key, Point at) {
  return ghost_of(port, key, at).refusal.value_or(Message("none")).id;
}

// C-BUILD-1
TEST(Siting, APitStandsBesideWhatItWorks) {
  const Port port;
  EXPECT_EQ(objection_at(port, "iron_mine", {42, 4}), "none");
  EXPECT_EQ(objection_at(port, "marble_quarry", {43, 4}), "city-needs-rock");
  EXPECT_EQ(objection_at(port, "timber_yard", {51, 2}), "none");
  EXPECT_EQ(objection_at(port, "timber_yard", {50, 2}), "city-needs-trees") << "it would fell them";
  EXPECT_EQ(objection_at(port, "clay_pit", {5, 11}), "none");
  EXPECT_EQ(objection_at(port, "clay_pit", {5, 8}), "city-needs-water");
}

// C-BUILD-1
TEST(Siting, AWatersideBuildingStandsAtMostHalfInTheWaterAndFacesIt) {
  const Port port;
  EXPECT_EQ(ghost_of(port, "dock", {5, 11}).facing, Heading::south);
  EXPECT_EQ(ghost_of(port, "wharf", {5, 17}).facing, Heading::north);
  EXPECT_EQ(objection_at(port, "dock", {5, 12}), "city-needs-shore");
  EXPECT_EQ(objection_at(port, "shipyard", {5, 19}), "city-needs-shore");
  EXPECT_EQ(ghost_of(port, "dock", {40, 21}).caution->id, "city-idle-landlocked");
}

// C-BUILD-1
TEST(Siting, AFortComesAndGoesWithItsGroundForOnePrice) {
  Port port;
  const Preview ghost = ghost_of(port, "cavalry_fort", {10, 20}, true);
  EXPECT_EQ(ghost.pieces, (std::vector<Rect>{{10, 20, 3, 3}, {10, 23, 4, 4}}));
  EXPECT_EQ(ghost.cost, 1000);
  EXPECT_EQ(objection_at(port, "cavalry_fort", {30, 20}), "city-on-water");

  port.build("cavalry_fort", {10, 20});
  EXPECT_EQ(port.state.caches.footing[(Point{16, 23})], Footing::garden);
  EXPECT_EQ(must(check(port.rules, port.state, ClearLand{{16, 23}, {16, 23}})), 2 * (9 + 16));
  port.clear({16, 23});
  EXPECT_TRUE(port.state.buildings.empty());
}

// C-BUILD-1, C-DES-1
TEST(Siting, TheOneHippodromeCanBeTurnedAndSpreadsAppealFromEachThird) {
  Port port;
  port.order(Build{port.type("hippodrome"), {10, 20}, {10, 20}, true});
  EXPECT_EQ(port.at({10, 20}).footprint, (Rect{10, 20, 5, 15}));
  EXPECT_EQ(desirability_at(port.state, {9, 25}), -6);
  EXPECT_EQ(objection_at(port, "hippodrome", {18, 30}), "city-only-one");
}

// C-DES-1, C-WALK-1
TEST(Siting, AWarehousesNorthTileIsWalkedOnAndAloneSpreadsAppeal) {
  Port port;
  port.build("warehouse", {10, 20});
  EXPECT_EQ(port.state.caches.footing[(Point{10, 20})], Footing::road);
  EXPECT_EQ(desirability_at(port.state, {9, 20}), -5);
  EXPECT_EQ(desirability_at(port.state, {14, 20}), 0);
}

// C-BUILD-1
TEST(Siting, AnOracleTakesTwoLoadsOfMarble) {
  Port port;
  const Point warehouse = port.build_north("warehouse", 5);
  port.stock(warehouse, "marble", 100);
  EXPECT_EQ(objection_at(port, "oracle", {10, 20}), "city-needs-marble");
  port.stock(warehouse, "marble", 200);
  port.build("oracle", {10, 20});
  EXPECT_EQ(port.units(warehouse, "marble"), 100);
}

// C-BUILD-1, C-WALK-12
TEST(Siting, ATowerNeedsAWallAndARoadblockARoadWhichItLeavesBehind) {
  Port port;
  port.drag("wall", {10, 20}, {20, 20});
  EXPECT_EQ(objection_at(port, "tower", {12, 20}), "city-tower-needs-wall");
  port.drag("wall", {12, 21}, {13, 21});
  port.build("tower", {12, 20});

  EXPECT_EQ(objection_at(port, "roadblock", {5, 9}), "city-roadblock-needs-road");
  port.build("roadblock", {5, 10});
  EXPECT_EQ(port.faults(), "");
  port.clear({5, 10});
  EXPECT_EQ(port.state.lots[(Point{5, 10})], Lot{Way::road});
}

TEST(Siting, AGhostShowsTheRoutesThatTheBuildingThenHas) {
  Port port;
  port.drag("road", {12, 9}, {12, 2});
  const std::string before = port.hash();
  std::vector<std::vector<Point>> promised = ghost_of(port, "prefecture", {8, 9}).routes;
  EXPECT_EQ(port.hash(), before);
  port.build("prefecture", {8, 9});
  EXPECT_EQ(promised.size(), 3U);
  EXPECT_TRUE(std::ranges::is_permutation(promised, port.inspect({8, 9}).routes));
}

TEST(Siting, AWallThatWouldShutHousesInIsWarnedOfBeforeAndAfter) {
  Port port;
  port.settle({20, 9}, 5);
  port.clear({10, 10});
  const Build wall{port.type("wall"), {10, 0}, {10, 12}};
  EXPECT_EQ(port.preview("wall", wall.from, wall.to).caution.value().id, "city-caution-cuts-off");
  port.order(wall);
  EXPECT_TRUE(port.warns("city-warning-cut-off"));
}

TEST(Siting, TheSnapshotTellsADryAqueductFromAFullOne) {
  Port port;
  port.build("reservoir", {10, 18});
  port.drag("aqueduct", {11, 21}, {11, 25});
  port.clear({11, 23});
  const std::vector<std::uint8_t> wet = snapshot_of(port.rules, port.state).map.wet;
  EXPECT_EQ(wet[port.state.lots.index_of({11, 22})], 1);
  EXPECT_EQ(wet[port.state.lots.index_of({11, 24})], 0);
}

TEST(Siting, ReachAndPathsKeptUpPieceByPieceAreThoseOfAFreshSearch) {
  Port port;
  Random random(7);
  const auto somewhere = [&] { return Point{random.between(0, 14), random.between(0, 12)}; };
  for (int step = 0; step < 300; ++step) {
    const Point at = somewhere();
    const TypeId type = port.type(random.chance(1, 4) ? "medium_statue" : "small_statue");
    const Command command = random.chance(1, 3) ? Command{ClearLand{at, at}} : Build{type, at, at};
    if (check(port.rules, port.state, command)) port.order(command);

    const Point goal = somewhere();
    const auto can_enter = [&](Point tile) {
      return port.state.caches.footing[tile] >= Footing::open;
    };
    Scratch scratch;
    const auto plain_search = shortest_path(scratch, port.state.bounds(), port.state.land.entry,
                                            can_enter, [&](Point tile) { return tile == goal; });
    const auto trip =
        find_trip(port.state, Footing::open, port.state.land.entry, Destination::tile(goal));
    ASSERT_EQ(port.state.caches.reachable[goal] != 0, plain_search.has_value()) << step;
    ASSERT_EQ(trip ? count_of(trip->path) : -1, plain_search ? count_of(*plain_search) : -1)
        << step;
  }
}

}  // namespace
}  // namespace limes::city
