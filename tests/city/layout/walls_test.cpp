#include "grounds.hpp"

namespace limes::city {
namespace {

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

// G-CHARTER-3
TEST(Walls, CloseRoundWhateverStandsAndDemolishNothing) {
  for (Seed seed = 1; seed <= 10; ++seed) {
    Town town = town_on(campaign_ground(seed));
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
  Town town = town_on(campaign_ground(2));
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
