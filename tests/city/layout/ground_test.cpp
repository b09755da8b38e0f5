#include "../town.hpp"
#include "base/schema/json.hpp"
#include "city/layout/paths.hpp"

namespace limes::city {
namespace {

Landscape for_a_campaign(Seed seed) {
  Landscape landscape = random_landscape(seed, 96);
  landscape.margin = 10;
  landscape.keep = true;
  return landscape;
}

Town town_on(const Landscape& landscape) {
  const Rules rules = quiet_rules();
  return Town(rules, make_scenario(rules, landscape));
}

int tiles_of(const State& state, Rect area, Terrain terrain) {
  int count = 0;
  for (const Point at : area) count += state.land.tiles[at].terrain == terrain ? 1 : 0;
  return count;
}

/// Whether an attacker, who may step diagonally, could walk from the entry to the keep.
bool keep_lies_open(const Town& town) {
  const State& state = town.state;
  Grid<std::uint8_t> shut(state.lots.width, state.lots.height);
  for (const Standing& standing : all_standing(town.rules, state)) {
    for (const Point at : standing.footprint) shut[at] = standing.flat ? 0 : 1;
  }
  std::vector<Point> front{state.land.entry};
  while (!front.empty()) {
    const Point at = front.back();
    front.pop_back();
    for (const Point step : eight_steps) {
      const Point next = at + step;
      if (state.keep.value().contains(next)) return true;
      if (!shut.contains(next) || shut[next] != 0) continue;
      const bool dry = can_bear_buildings(state.land.tiles[next].terrain);
      if (dry || state.lots[next].way != Way::none) front.push_back(next);
      shut[next] = 1;
    }
  }
  return false;
}

bool road_reaches_keep(Town& town) {
  return find_trip(town.state, Footing::road, town.state.land.entry,
                   Destination::side_of(town.state.keep.value()))
      .has_value();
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
    Landscape landscape = for_a_campaign(seed);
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
  EXPECT_LT(to_json(town_on(for_a_campaign(5)).state).size(), 16'000U);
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

TEST(Walls, CloseRoundWhateverStandsAndDemolishNothing) {
  for (Seed seed = 1; seed <= 10; ++seed) {
    Town town = town_on(for_a_campaign(seed));
    Random random(seed);
    for (int tries = 0; tries < 80; ++tries) {
      const Point at{random.between(30, 66), random.between(30, 66)};
      const Point end = at + four_steps[random.below(4)] * 9;
      const Build build{town.type(tries % 5 == 0 ? "road" : "forum"), end, at};
      if (check(town.rules, town.state, build)) town.order(build);
    }
    const std::vector<BuildingId> before = town.state.buildings.ids();
    const int treasury = town.state.finance.treasury();
    ASSERT_TRUE(keep_lies_open(town)) << seed;

    raise_walls(town.rules, town.state);
    EXPECT_FALSE(keep_lies_open(town)) << seed;
    EXPECT_TRUE(road_reaches_keep(town)) << seed;
    EXPECT_EQ(town.state.finance.treasury(), treasury);
    for (const BuildingId id : before) EXPECT_TRUE(town.state.buildings.contains(id));
    EXPECT_EQ(town.faults(), "") << seed;
  }
}

// G-SIEGE-4
TEST(Walls, StayBreachedUntilTheyAreRaisedAgain) {
  Town town = town_on(for_a_campaign(2));
  raise_walls(town.rules, town.state);
  const std::string whole = town.hash();
  raise_walls(town.rules, town.state);
  EXPECT_EQ(town.hash(), whole);

  const std::vector<Standing> standing = all_standing(town.rules, town.state);
  for (const Standing& one : standing) ruin(town.rules, town.state, one.footprint.corner());
  town.pass_years(1);
  EXPECT_TRUE(keep_lies_open(town));
  EXPECT_EQ(all_standing(town.rules, town.state).size(), 1U) << "the keep";
  EXPECT_EQ(town.state.lots[standing.back().footprint.corner()].cover, Cover::rubble);

  raise_walls(town.rules, town.state);
  EXPECT_FALSE(keep_lies_open(town));
  EXPECT_EQ(all_standing(town.rules, town.state).size(), standing.size());
  EXPECT_EQ(town.faults(), "");
}

}  // namespace
}  // namespace limes::city
