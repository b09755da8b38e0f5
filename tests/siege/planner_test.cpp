#include "boards.hpp"

namespace limes::siege {
namespace {

Battle planned(const Board& board, Point from, int attackers = 30) {
  return plan_battle(base_rules(), board, {{troop_kind("swordsman"), attackers}}, from,
                     {{troop_kind("pikeman"), 10}, {troop_kind("archer"), 10}}, 1);
}

bool all_within(const Army& army, Rect block) {
  return !army.posts.empty() &&
         std::ranges::all_of(army.posts, [&](const Post& each) { return block.contains(each.at); });
}

// S-PLAY-5
TEST(Planner, FormsUpInTheMarginOnTheSideTheyCameFrom) {
  EXPECT_TRUE(all_within(planned(walled_town(), {-1, 0}).attackers, {0, 40, 10, 16}));
  EXPECT_TRUE(all_within(planned(walled_town(), {0, 1}).attackers, {40, 86, 16, 10}));
  EXPECT_TRUE(all_within(planned(walled_town(), {1, -1}).attackers, {80, 0, 16, 16}));
}

// S-PLAY-5
TEST(Planner, LeavesAShoreThatHasNoWayToTheKeep) {
  Board board = walled_town();
  for (const Point at : Rect{15, 0, 2, 96}) board.ground[at] = Ground::water;
  const Battle battle = planned(board, {-1, 0});
  EXPECT_EQ(battle.attackers.posts.size(), 30U);
  EXPECT_TRUE(all_within(battle.attackers, {17, 0, 12, 96}));
}

// S-PLAY-5
TEST(Planner, PutsArchersOnTheFacingWallAndGuardsAtTheDoor) {
  const Battle battle = planned(walled_town(), {1, 0});
  ASSERT_EQ(battle.defenders.posts.size(), 20U);
  for (const Post& each : battle.defenders.posts) {
    const Rect expected = each.company == 1 ? Rect{61, 40, 1, 16} : Rect{45, 49, 7, 5};
    EXPECT_TRUE(expected.contains(each.at)) << each.at;
  }
}

// S-PLAY-5
TEST(Planner, AimsEnginesAtTheStrongpointsNearTheBreach) {
  Board board = walled_town();
  build(board, "tower", {32, 47});
  const Id<Work> further = build(board, "tower", {62, 56});
  const Id<Work> nearest = build(board, "tower", {62, 44});
  const Battle battle =
      plan_battle(base_rules(), board, {{troop_kind("catapult"), 3}}, {1, 0}, {}, 1);
  EXPECT_EQ(battle.attackers.posts.at(0).target, nearest);
  EXPECT_EQ(battle.attackers.posts.at(1).target, further);
  EXPECT_EQ(battle.attackers.posts.at(2).target, nearest);
}

// S-PLAY-5
TEST(Planner, LeavesOutThoseForWhomThereIsNoRoom) {
  const State state = begin(base_rules(), planned(walled_town(), {1, 0}, 4000));
  EXPECT_EQ(faults_of(state), "");
  EXPECT_EQ(count_alive(state, Side::attack), 96 * 96 - 76 * 76);
  EXPECT_EQ(survivors_of(state, Side::attack), std::vector{4000});
}

// S-PLAY-5
TEST(Planner, AWallHoldsAgainstEqualNumbersAndFallsToThreeTimesAsMany) {
  const auto wins_of_16 = [](int attackers) {
    int wins = 0;
    for (const std::string_view key : {"levy", "pikeman"}) {
      for (const Point from : eight_steps) {
        State state = begin(base_rules(),
                            plan_battle(base_rules(), walled_town(), {{troop_kind(key), attackers}},
                                        from, {{troop_kind(key), 30}}, 1));
        run_to_end(base_rules(), state);
        if (outcome_of(state) == Outcome::taken) ++wins;
      }
    }
    return wins;
  };
  EXPECT_LE(wins_of_16(30), 4);
  EXPECT_GE(wins_of_16(90), 12);
}

}  // namespace
}  // namespace limes::siege
