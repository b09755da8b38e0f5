#include "../town.hpp"
#include "city/layout/paths.hpp"

namespace limes::city {
namespace {

/// Follows the next walker of a kind from his first tile to his last.
std::vector<Point> follow(Town& town, std::string_view key) {
  town.pass_until([&] { return town.walker(key) != nullptr; });
  std::vector<Point> tiles;
  const int serial = town.walker(key)->serial;
  town.pass_until([&] {
    const auto walker = std::ranges::find(town.state.walkers, serial, &Walker::serial);
    if (walker == town.state.walkers.end()) return true;
    if (tiles.empty() || tiles.back() != walker->at) tiles.push_back(walker->at);
    return walker->leg == Leg::done;
  });
  return tiles;
}

// C-WALK-1
TEST(Walking, PatrolsCrossGardensCartsDoNotAndMigrantsTakeOpenGroundLast) {
  Town town(quiet_rules());
  const Destination end = Destination::tile({30, 10});
  town.clear({15, 10});
  EXPECT_FALSE(find_trip(town.state, Footing::garden, {0, 10}, end));
  EXPECT_EQ(find_any_trip(town.state, {0, 10}, end).value().path.size(), 30U);

  town.drag("garden", {14, 11}, {16, 11});
  EXPECT_FALSE(find_trip(town.state, Footing::road, {0, 10}, end));
  EXPECT_EQ(find_any_trip(town.state, {0, 10}, end).value().path.size(), 32U);

  town.order(ClearLand{{14, 10}, {16, 11}});
  town.build("granary", {14, 9});
  EXPECT_TRUE(find_trip(town.state, Footing::road, {0, 10}, end)) << "through its cross";
}

// C-WALK-2
TEST(Walking, CoversTenTilesInThreeDaysAndSmoothly) {
  Town town(quiet_rules());
  town.build("prefecture", {3, 9});
  town.pass_until([&] { return town.walker("recruiter") != nullptr; });
  int x = snapshot_of(town.rules, town.state).walkers.at(0).at.x;
  EXPECT_EQ(x, 300);
  for (int tick = 0; tick < 75; ++tick) {
    town.pass_ticks(1);
    const int next = snapshot_of(town.rules, town.state).walkers.at(0).at.x;
    EXPECT_TRUE(next - x == 13 || next - x == 14) << next - x;
    x = next;
  }
  EXPECT_EQ(town.walker("recruiter")->at, (Point{13, 10}));
}

// C-WALK-3, C-WALK-5
TEST(Walking, APatrolLeavesByTheLowestTileRetracesAndGoesHomeToTheHighest) {
  Town town(quiet_rules());
  town.build("forum", {2, 11});
  town.provide_workers();
  const std::vector<Point> tiles = follow(town, "tax_collector");
  EXPECT_EQ(tiles.front(), (Point{3, 10}));
  ASSERT_EQ(tiles.size(), 1U + 27 + 27 + 1) << "to the east end, back, and to the entry";
  EXPECT_EQ(tiles[27], (Point{30, 10}));
  EXPECT_EQ(tiles[54], (Point{3, 10}));
  EXPECT_EQ(tiles.back(), (Point{2, 10}));
}

// C-WALK-4, C-WALK-5, C-WALK-6, C-USE-4
TEST(Walking, APriestServesInhabitedHousesWithinTwoTilesAndVanishesAtHisLimit) {
  Town town(quiet_rules());
  town.build("temple_of_mars", {0, 11});
  town.drag("road", {10, 14}, {11, 14});
  for (const Point at : {Point{10, 12}, Point{10, 13}, Point{29, 9}, Point{30, 9}}) {
    town.settle(at, 1);
  }
  town.build("house_plot", {12, 9});
  town.provide_workers();
  EXPECT_EQ(follow(town, "priest").back(), (Point{27, 10}));

  const auto days_left = [&](Point at) {
    return town.house(at).served_until[town.service("mars")] - today(town.rules, town.state);
  };
  EXPECT_EQ(days_left({29, 9}), 100);
  EXPECT_GT(days_left({10, 12}), 90);
  for (const Point missed : {Point{10, 13}, Point{30, 9}, Point{12, 9}}) {
    EXPECT_LE(days_left(missed), 0);
  }
  EXPECT_EQ(town.house({10, 12}).served_until[town.service("venus")], 0);
}

// C-WALK-6
TEST(Walking, TheWaitBetweenPatrolsFollowsTheStaffing) {
  // Of those who are 30, six in ten work; the prefecture has six posts.
  for (const auto& [people, wait] : {std::pair{10, 1}, {9, 2}, {5, 4}, {4, 8}, {2, 16}}) {
    Town town(quiet_rules());
    town.build("prefecture", {5, 9});
    town.settle({6, 9}, people, 5);
    town.work({5, 9}).access = 300;
    follow(town, "prefect");
    const int home_at = town.state.tick;
    town.pass_until([&] { return town.walker("prefect") != nullptr; });
    EXPECT_EQ(divide_up(town.state.tick - home_at, 25), wait) << people;
  }
}

// C-WALK-9
TEST(Walking, AWalkerWhoseRouteIsCutGoesHomeAndOneWhoseHomeIsGoneVanishes) {
  Town town(quiet_rules());
  town.build("engineer_post", {2, 11});
  town.provide_workers();
  town.pass_until([&] { return town.walker("engineer") != nullptr; });
  town.clear({9, 10});
  const std::vector<Point> tiles = follow(town, "engineer");
  EXPECT_EQ(tiles.size(), 13U);
  EXPECT_EQ(tiles.back(), (Point{2, 10}));

  town.pass_until([&] { return town.walker("engineer") != nullptr; });
  town.clear({2, 11});
  town.pass_days(1);
  EXPECT_EQ(town.walker("engineer"), nullptr);
  EXPECT_EQ(town.faults(), "");
}

}  // namespace
}  // namespace limes::city
