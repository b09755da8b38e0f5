#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

Claimant claimant(int id, int owner, Point at, std::int64_t culture = 0, int founded = 0) {
  return {id, PlayerId{owner}, at, culture, founded};
}

BorderCase open_land(std::vector<Claimant> claimants, BorderModel model = BorderModel::nearest) {
  const MapShape shape{60, 60};
  return {shape, TileMap<bool>(shape), std::move(claimants), 10, model};
}

int tiles_claimed(const BorderCase& borders) {
  const Owners owners = owners_of(borders);
  return static_cast<int>(std::ranges::count_if(borders.shape.all_tiles(),
                                                [&](Point at) { return owners[at].has_value(); }));
}

/// Who holds `uv(0, 0)`, which must not depend on the order of storage.
int winner_between(const Claimant& a, const Claimant& b, BorderModel model = BorderModel::nearest) {
  const std::optional<PlayerId> winner = owners_of(open_land({a, b}, model))[uv(0, 0)];
  EXPECT_EQ(owners_of(open_land({b, a}, model))[uv(0, 0)], winner);
  return winner.value().value;
}

// E-BORDER-2
TEST(Claims, LevelsFollowThePowersOfTheFactor) {
  EXPECT_EQ(culture_level(9, 10), 1);
  EXPECT_EQ(culture_level(10, 10), 2);
  EXPECT_EQ(culture_level(99'999, 10), 5);
  EXPECT_EQ(culture_level(100'000, 10), 6);
  EXPECT_EQ(culture_level(INT64_MAX, 10), 6);
  EXPECT_EQ(culture_level(80, 3), 4);
  EXPECT_EQ(culture_level(INT64_MAX, INT32_MAX), 3);
}

// E-BORDER-3, E-BORDER-13
TEST(Claims, ACityClaimsTheRingsOfItsLevel) {
  const std::vector<int> totals{9, 21, 37, 61, 89};
  std::int64_t culture = 1;
  for (const int total : totals) {
    EXPECT_EQ(tiles_claimed(open_land({claimant(0, 0, uv(0, 0), culture)})), total);
    EXPECT_EQ(tiles_claimed(open_land({claimant(0, 0, uv(0, 0), culture)}, BorderModel::civ3)),
              total);
    culture *= 10;
  }
  EXPECT_EQ(tiles_claimed(open_land({claimant(0, 0, uv(0, 0), culture)})), 121);
  EXPECT_EQ(tiles_claimed(open_land({claimant(0, 0, uv(0, 0), culture)}, BorderModel::civ3)), 137);
}

// E-BORDER-4
TEST(Claims, OceanIsClaimedOnlyNearby) {
  BorderCase borders = open_land({claimant(0, 0, uv(0, 0), 5000)});
  borders.ocean = TileMap<bool>(borders.shape, true);
  EXPECT_EQ(tiles_claimed(borders), 21);
}

// E-BORDER-5, E-BORDER-7
TEST(Claims, ContestsFollowTheFiveTests) {
  EXPECT_EQ(winner_between(claimant(0, 0, uv(1, 0), 0), claimant(1, 1, uv(-2, 0), 5000)), 0);
  EXPECT_EQ(winner_between(claimant(0, 0, uv(2, 0), 40, 9), claimant(1, 1, uv(-2, 0), 25, 1)), 0);
  EXPECT_EQ(winner_between(claimant(0, 0, uv(2, 0), 40, 5), claimant(1, 1, uv(-2, 0), 40, 12)), 0);
  EXPECT_EQ(winner_between(claimant(0, 0, uv(2, 0), 40, 5), claimant(1, 1, uv(0, 2), 40, 5)), 1);
  EXPECT_TRUE(outranks({60, 60}, uv(0, 0), claimant(3, 0, uv(2, 0)), claimant(7, 1, uv(2, 0))));
  EXPECT_FALSE(outranks({60, 60}, uv(0, 0), claimant(7, 0, uv(2, 0)), claimant(3, 1, uv(2, 0))));
  EXPECT_EQ(winner_between(claimant(0, 0, uv(0, 0)), claimant(1, 1, uv(1, 0), 1'000'000)), 0);
}

// E-BORDER-6
TEST(Claims, BearingSweepsCounterClockwiseFromNorth) {
  for (std::size_t a = 0; a < compass::all.size(); ++a) {
    for (std::size_t b = 0; b < compass::all.size(); ++b) {
      EXPECT_EQ(earlier_bearing(compass::all[a], compass::all[b]), a < b);
    }
  }
}

// E-BORDER-8
TEST(Claims, GapsOfOneTileAreFilled) {
  BorderCase near = open_land({claimant(0, 0, uv(0, 0)), claimant(1, 0, uv(4, 0), 5)});
  near.ocean[uv(2, 0)] = true;
  EXPECT_EQ(tiles_claimed(near), 21);
  for (const int v : {-1, 0, 1}) EXPECT_EQ(holders_of(near)[uv(2, v)], &near.claimants[1]);
  EXPECT_EQ(tiles_claimed(open_land({claimant(0, 0, uv(0, 0)), claimant(1, 0, uv(5, 0))})), 18);
  EXPECT_EQ(tiles_claimed(open_land({claimant(0, 0, uv(0, 0)), claimant(1, 1, uv(4, 0))})), 18);
}

// E-BORDER-8
TEST(Claims, TheNorthWestAxisFillsFirst) {
  const BorderCase cross = open_land({claimant(0, 0, uv(0, -2)), claimant(1, 0, uv(0, 2)),
                                      claimant(2, 1, uv(-2, 0)), claimant(3, 1, uv(2, 0))});
  EXPECT_EQ(owners_of(cross)[uv(0, 0)], second_player);
}

// E-BORDER-8, E-BORDER-13
TEST(Claims, OnlyTheCiv3ModelFillsFromFillsAndItSkipsOcean) {
  // The first two fill (2, 1), and (2, 2) lies between that and the third's (2, 3).
  const std::vector<Claimant> cities{claimant(0, 0, uv(0, 0)), claimant(1, 0, uv(4, 0)),
                                     claimant(2, 0, uv(2, 4))};
  EXPECT_FALSE(owners_of(open_land(cities))[uv(2, 2)]);
  BorderCase original = open_land(cities, BorderModel::civ3);
  EXPECT_TRUE(owners_of(original)[uv(2, 2)]);
  original.ocean[uv(2, 2)] = true;
  EXPECT_FALSE(owners_of(original)[uv(2, 2)]);
}

// E-BORDER-13
TEST(Claims, InTheCiv3ModelTheLaterOfTwoEqualsWins) {
  // North-east is met first and north last.
  EXPECT_EQ(winner_between(claimant(0, 0, uv(0, -1)), claimant(1, 1, uv(-1, 1)), BorderModel::civ3),
            1);
  EXPECT_EQ(
      winner_between(claimant(0, 0, uv(0, -1)), claimant(1, 1, uv(-1, 1), 0, 1), BorderModel::civ3),
      0);
}

}  // namespace
}  // namespace limes::empire::testing
