#include "game/support/games.hpp"

namespace limes::game::testing {
namespace {

const Rect west_side{0, 30, 16, 36};
const Rect east_side{80, 30, 16, 36};
const Rect north_side{30, 0, 36, 24};
const Rect south_side{30, 72, 36, 24};

city::State ground_at(Tabletop table, Point site) {
  table.add_city(first_player, site);
  table.add_city(second_player, site + Point{10, 0});
  return game_on(table, Mode::campaign).campaign->towns[0].streets;
}

int tiles_of(const city::State& streets, Rect area, city::Terrain terrain) {
  int count = 0;
  for (const Point at : area) count += streets.land.tiles[at].terrain == terrain ? 1 : 0;
  return count;
}

// G-GROUND-1
TEST(Ground, HasEachFeatureOnTheSideWhereTheWorldHasIt) {
  Tabletop table;
  table.set_terrain(uv(1, 0), "coast");
  table.set_terrain(uv(0, -1), "forest");
  table.set_terrain(uv(0, 1), "mountains");
  const city::State streets = ground_at(table, uv(0, 0));
  const auto more = [&](city::Terrain terrain, Rect here, Rect than) {
    return tiles_of(streets, here, terrain) > 2 * tiles_of(streets, than, terrain);
  };

  EXPECT_EQ(streets.buildable(), (Rect{10, 10, 76, 76}));
  EXPECT_TRUE(more(city::Terrain::water, east_side, west_side));
  EXPECT_TRUE(more(city::Terrain::trees, north_side, south_side));
  EXPECT_TRUE(more(city::Terrain::rock, south_side, north_side));
}

// G-GROUND-1
TEST(Ground, HasARiverOnTheEdgeWhereTheWorldHasOne) {
  Tabletop table;
  table.state.world[uv(0, 0)].rivers = 4;
  table.state.world[uv(0, 1)].rivers = 1;
  const city::State streets = ground_at(table, uv(0, 0));

  EXPECT_GE(tiles_of(streets, {0, 60, 96, 36}, city::Terrain::water), 96);
  EXPECT_EQ(tiles_of(streets, north_side, city::Terrain::water), 0);
}

// G-GROUND-1
TEST(Ground, TakesItsClimateFromTerrainAndThenLatitude) {
  Tabletop desert;
  desert.set_terrain(uv(0, 0), "desert");
  EXPECT_EQ(ground_at(desert, uv(0, 0)).climate, city::Climate::desert);
  EXPECT_EQ(ground_at(Tabletop(), uv(0, 0)).climate, city::Climate::central);
  EXPECT_EQ(ground_at(Tabletop(), {20, 0}).climate, city::Climate::northern);
}

}  // namespace
}  // namespace limes::game::testing
