#include "empire/support/games.hpp"

namespace limes::empire::testing {
namespace {

// E-MAP-1
TEST(Shape, TilesExistWhereTheSumIsEven) {
  const MapShape shape{6, 4};
  EXPECT_EQ(shape.tile_count(), 12U);
  EXPECT_TRUE(shape.contains({3, 1}));
  EXPECT_FALSE(shape.contains({3, 2}));
  EXPECT_EQ(to_logical({5, 1}), (Point{3, -2}));
  std::size_t index = 0;
  for (const Point at : shape.all_tiles()) {
    EXPECT_EQ(to_screen(to_logical(at)), at);
    EXPECT_EQ(shape.tile_at(index), at);
    EXPECT_EQ(shape.index_of(at), index++);
  }
  EXPECT_EQ(index, 12U);
}

// E-MAP-2
TEST(Shape, CompassNamesReferToTheScreen) {
  const std::vector<Point> expected{{-1, -1}, {-1, 0}, {-1, 1}, {0, 1},
                                    {1, 1},   {1, 0},  {1, -1}, {0, -1}};
  for (std::size_t way = 0; way < expected.size(); ++way) {
    EXPECT_EQ(to_logical(compass::all[way]), expected[way]);
  }
}

// E-MAP-3
TEST(Shape, OffsetsWrapBeforeTheyAreMeasured) {
  const MapShape shape{20, 20};
  EXPECT_EQ(shape.offset({0, 0}, {18, 0}), (Point{-2, 0}));
  EXPECT_EQ(shape.offset({0, 0}, {10, 18}), (Point{-10, 18}));
  EXPECT_EQ(shape.offset({10, 0}, {0, 0}), (Point{-10, 0}));
  EXPECT_EQ(shape.distance({19, 1}, {0, 0}), 1);
  EXPECT_EQ(shape.step({0, 2}, compass::west), (Point{18, 2}));
  EXPECT_FALSE(shape.step({0, 0}, compass::north));

  const MapShape tube{20, 20, false, true};
  EXPECT_EQ(tube.step({0, 0}, compass::north), (Point{0, 18}));
  EXPECT_FALSE(tube.step({0, 2}, compass::west));
}

// E-MAP-4
TEST(Shape, RingsHaveTheirSizes) {
  const std::vector<std::size_t> totals{1, 9, 21, 37, 61, 89, 121};
  for (int ring = 0; ring <= 6; ++ring) EXPECT_EQ(offsets_within(ring).size(), totals[ring]);
  EXPECT_EQ(distance_of(to_screen({2, 2})), 3);
  EXPECT_EQ((MapShape{4, 4, true, true}.within({0, 0}, 6).size()), 8U);
}

// E-MAP-5
TEST(Shape, WorldSizesHaveTheirNumbers) {
  std::vector<std::array<int, 5>> rows;
  for (const WorldSize& size : base_rules().sizes) {
    rows.push_back({size.side, size.players, size.ideal_cities, size.research_scale,
                    size.culture_goal / 1000});
  }
  const std::vector<std::array<int, 5>> expected{{60, 4, 14, 160, 60},
                                                 {80, 6, 17, 200, 80},
                                                 {100, 8, 20, 240, 100},
                                                 {130, 12, 28, 320, 130},
                                                 {160, 16, 36, 400, 160}};
  EXPECT_EQ(rows, expected);
  EXPECT_EQ(base_rules().sizes[base_rules().start.size].side, 100);
}

}  // namespace
}  // namespace limes::empire::testing
