#include <set>

#include "base/noise.hpp"
#include "base/sample.hpp"
#include "base/text.hpp"
#include "support/expect.hpp"

namespace limes::sample {
namespace {

TEST(Random, IsEvenOverItsRange) {
  Random random(1);
  std::array<int, 6> counts{};
  for (int draw = 0; draw < 60'000; ++draw) ++counts.at(random.between(1, 6) - 1);
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);
}

TEST(Random, StreamsOfNeighbouringSeedsDoNotOverlap) {
  std::set<Seed> seeds;
  for (const Point pair : Rect{0, 0, 50, 50}) seeds.insert(derive_seed(pair.x, pair.y));
  EXPECT_EQ(seeds.size(), 2500U);
}

TEST(Noise, IsSmoothAndRepeatsAtItsPeriod) {
  const Noise noise{.seed = 3, .wavelength = 16, .layers = 2, .period_x = 60};
  std::set<int> heights;
  for (const Point cell : Rect{0, -10, 60, 20}) {
    heights.insert(noise.at(cell));
    EXPECT_EQ(noise.at(cell), noise.at(cell + Point{60, 0}));
    EXPECT_LT(magnitude(noise.at(cell) - noise.at(cell + Point{1, 0})), Noise::most / 6);
  }
  EXPECT_GT(*heights.rbegin() - *heights.begin(), Noise::most / 4);
}

TEST(Rect, VisitsItsCellsInReadingOrder) {
  std::vector<Point> cells;
  for (const Point cell : Rect::spanning({2, 1}, {1, 0})) cells.push_back(cell);
  for (const Point cell : Rect{5, 5, 0, 3}) cells.push_back(cell);
  EXPECT_EQ(cells, (std::vector<Point>{{1, 0}, {2, 0}, {1, 1}, {2, 1}}));
}

TEST(Rect, MeasuresBetweenNearestCells) {
  EXPECT_EQ(steps_between(Rect{0, 0, 2, 2}, Rect{1, 1, 3, 3}), 0);
  EXPECT_EQ(steps_between(Rect{0, 0, 2, 2}, Rect{2, 2, 1, 1}), 1);
  EXPECT_EQ(steps_between(Rect{7, 0, 2, 2}, Rect{0, 3, 3, 3}), 5);
}

TEST(Pool, KeepsCreationOrderAndNeverReusesAnId) {
  Pool<Hand> hands;
  for (const char* name : {"a", "b", "c", "d"}) hands.add({.name = name});
  hands.remove(Id<Hand>{1});
  hands.remove_if([](const Hand& hand) { return hand.name == "a"; });
  hands.add({.name = "e"});

  EXPECT_EQ(hands.ids(), (std::vector<Id<Hand>>{{2}, {3}, {4}}));
  EXPECT_EQ(hands[Id<Hand>{3}].name, "d");
  EXPECT_EQ(hands.find(Id<Hand>{1}), nullptr);
  EXPECT_EQ(hands.find(Id<Hand>{-7}), nullptr);
}

TEST(Text, LinesAreTheSameHoweverTheFileWasSaved) {
  const std::vector<std::string_view> expected{"a", "", " b"};
  EXPECT_EQ(lines_of("a\n\n b"), expected);
  EXPECT_EQ(lines_of("\xEF\xBB\xBF"
                     "a \t\r\n \r\n b\r\n"),
            expected);
  EXPECT_EQ(lines_of("a\r\r b\r"), expected);
}

}  // namespace
}  // namespace limes::sample
