#include "boards.hpp"

namespace limes::siege {
namespace {

State levies_at(Battle battle, const std::vector<Point>& places) {
  for (const Point at : places) post(battle.attackers, "levy", at);
  return begin(base_rules(), battle);
}

// S-MOVE-1
TEST(March, TroopsActInReadingOrderWhateverTheirList) {
  Battle battle = open_ground(3, 3, {2, 1});
  battle.board.ground[{1, 0}] = battle.board.ground[{1, 2}] = Ground::rock;
  State state = levies_at(battle, {{0, 2}, {0, 0}});
  run(state);
  EXPECT_EQ(troop_number(state, 1).at, (Point{1, 1}));
  EXPECT_NE(troop_number(state, 0).at, (Point{1, 1}));
}

// S-MOVE-2
TEST(March, GoesDiagonallyAndThenStraight) {
  State state = levies_at(open_ground(7, 3, {6, 2}), {{0, 0}});
  for (const Point expected : {Point{1, 1}, Point{2, 2}, Point{3, 2}, Point{4, 2}}) {
    run(state);
    EXPECT_EQ(troop_number(state, 0).at, expected);
  }
}

// S-MOVE-3
TEST(March, TheNextTroopStepsIntoABreachInTheSameCycle) {
  Battle battle = open_ground(3, 2, {2, 0});
  battle.board.ground[{1, 1}] = Ground::water;
  battle.board.works[build(battle.board, "palisade", {1, 0})].strength = 1;
  post(battle.attackers, "swordsman", {0, 0});
  State state = levies_at(battle, {{0, 1}});
  run(state);
  EXPECT_EQ(troop_number(state, 0).deed, Deed::struck);
  EXPECT_EQ(troop_number(state, 0).at, (Point{0, 0}));
  EXPECT_EQ(troop_number(state, 1).at, (Point{1, 0}));
}

// S-MOVE-3
TEST(March, WaitsAtATowerAndBehindAComrade) {
  Battle battle = open_ground(5, 2, {4, 0});
  const Id<Work> tower = build(battle.board, "tower", {2, 0});
  State state = levies_at(battle, {{0, 0}, {1, 0}, {1, 1}});
  run(state);
  for (const Troop& troop : state.troops) EXPECT_EQ(troop.deed, Deed::waited);
  EXPECT_EQ(state.points[tower], 2000);
}

// S-MOVE-4
TEST(March, OnlyElevenOfATopLeftBlockMoveAtFirst) {
  const auto moved_from = [](Point corner) {
    std::vector<Point> block;
    for (const Point at : Rect{corner.x, corner.y, 6, 6}) block.push_back(at);
    State state = levies_at(open_ground(21, 21, {10, 10}), block);
    run(state);
    return std::ranges::count(state.troops, Deed::stepped, &Troop::deed);
  };
  EXPECT_EQ(moved_from({0, 0}), 11);
  EXPECT_EQ(moved_from({15, 0}), 36);
  EXPECT_EQ(moved_from({0, 15}), 36);
  EXPECT_EQ(moved_from({15, 15}), 36);
}

TEST(March, KeepsEachTroopsPaceAndDelay) {
  Battle battle = open_ground(20, 5, {19, 2});
  post(battle.attackers, "swordsman", {0, 0});
  post(battle.attackers, "levy", {0, 4}).delay = 5;
  State state = begin(base_rules(), battle);
  run(state, 6);
  EXPECT_EQ(troop_number(state, 0).at.x, 3);
  EXPECT_EQ(troop_number(state, 1).at.x, 1);
}

}  // namespace
}  // namespace limes::siege
