#include "base/schema/json.hpp"
#include "grounds.hpp"

namespace limes::city {
namespace {

int tiles_of(const State& state, Rect area, Terrain terrain) {
  int count = 0;
  for (const Point at : area) count += state.land.tiles[at].terrain == terrain ? 1 : 0;
  return count;
}

// G-GROUND-1
TEST(Ground, LooksLikeTheWorldAroundIt) {
  Landscape landscape{.seed = 3};
  for (const int along : {-1, 0, 1}) {
    landscape.toward({1, along}).sea = 100;
    landscape.toward({-1, along}).trees = 100;
  }
  landscape.toward({0, 1}).rock = 100;
  landscape.toward({0, -1}).river = true;
  const State state = town_on(landscape).state;
  EXPECT_GT(tiles_of(state, {86, 0, 10, 96}, Terrain::water), 900);
  EXPECT_GT(tiles_of(state, {0, 0, 10, 96}, Terrain::trees), 400);
  EXPECT_GT(tiles_of(state, {28, 76, 40, 20}, Terrain::rock), 40);
  EXPECT_EQ(tiles_of(state, {28, 0, 40, 20}, Terrain::rock), 0);
  for (int x = 0; x < 96; ++x) EXPECT_GT(tiles_of(state, {x, 0, 1, 40}, Terrain::water), 0) << x;
}

// G-GROUND-2
TEST(Ground, AlwaysHasRoomWaterMeadowAndARoad) {
  for (Seed seed = 1; seed <= 24; ++seed) {
    Landscape landscape = campaign_ground(seed);
    if (seed % 4 == 1) landscape.scenery.fill({.sea = 100});
    if (seed % 4 == 2) landscape.scenery.fill({.trees = 100, .rock = 100});
    Town town = town_on(landscape);
    const State& state = town.state;
    int room = 0;
    int meadow = 0;
    for (const Point at : state.buildable()) {
      room += can_bear_buildings(state.land.tiles[at].terrain) ? 1 : 0;
      meadow += state.land.tiles[at].meadow && steps_between(at, {48, 48}) <= 22 ? 1 : 0;
    }
    EXPECT_GT(room, 2000) << seed;
    EXPECT_GT(meadow, 120) << seed;
    EXPECT_GT(tiles_of(state, state.buildable(), Terrain::water), 10) << seed;
    EXPECT_TRUE(road_reaches_keep(town)) << seed;
    EXPECT_EQ(town.faults(), "") << seed;
  }
}

TEST(Ground, IsMadeAtEverySizeAndSavesSmall) {
  for (const int side : {shortest_generated_side, 61, longest_side}) {
    EXPECT_EQ(town_on(random_landscape(5, side)).faults(), "");
  }
  EXPECT_LT(to_json(town_on(campaign_ground(5)).state).size(), 16'000U);
}

TEST(Ground, ABadScenarioIsRefusedWithItsCause) {
  const Rules rules = rules_with();
  Scenario scenario = plain();
  scenario.keep = Point{33, 19};
  EXPECT_EQ(testing::error_of(start(rules, scenario)),
            "the scenario's keep does not stand on clear ground");
  scenario.land.entry = {64, 0};
  EXPECT_EQ(testing::error_of(start(rules, scenario)),
            "the scenario's entry or exit lies outside its map");
}

/// 1 for all that can be built on, and reached with no bridge.
Grid<std::uint8_t> land_round_the_keep(const Grid<Tile>& tiles) {
  Grid<std::uint8_t> land(tiles.width, tiles.height);
  for (std::vector<Point> front{tiles.bounds().centre()}; !front.empty();) {
    const Point at = front.back();
    front.pop_back();
    if (!tiles.bounds().grown_by(-10).contains(at) || land[at] != 0 ||
        !can_bear_buildings(tiles[at].terrain)) {
      continue;
    }
    land[at] = 1;
    for (const Point step : four_steps) front.push_back(at + step);
  }
  return land;
}

bool take_for_farm(const Grid<Tile>& tiles, Grid<std::uint8_t>& free, Rect site) {
  bool fertile = false;
  for (const Point at : site) {
    if (free[at] == 0) return false;
    fertile = fertile || (tiles[at].meadow && at.y < site.y + 3);
  }
  if (!fertile) return false;
  for (const Point at : site) free[at] = 0;
  return true;
}

// G-GROUND-2. A desert farm feeds 160 people, and a tile of casas holds 17.
TEST(Ground, HasLandAndSoilForEightThousandHoweverHarshItsSurroundings) {
  const Rules rules = rules_with("campaign");
  const std::array<Scenery, 4> harsh{{{.sea = 100}, {}, {.trees = 90}, {.trees = 10, .rock = 80}}};
  for (Seed seed = 1; seed <= 40; ++seed) {
    Landscape landscape{.seed = seed, .margin = 10, .keep = true};
    landscape.scenery.fill(harsh[seed % 4]);
    landscape.toward(eight_steps[seed % 8]).river = seed % 3 == 0;
    const Grid<Tile> tiles = make_scenario(rules, landscape).land.tiles;
    Grid<std::uint8_t> free = land_round_the_keep(tiles);
    int farms = 0;
    for (const Point at : tiles.bounds().grown_by(-3)) {
      // Each with a strip of lane.
      farms += farms < 8000 / 160 && take_for_farm(tiles, free, {at.x, at.y, 3, 4}) ? 1 : 0;
    }
    EXPECT_EQ(farms, 8000 / 160) << seed;
    EXPECT_GE(std::ranges::count(free.cells, 1), 4 * 8000 / 17) << seed;
  }
}

}  // namespace
}  // namespace limes::city
