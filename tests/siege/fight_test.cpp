#include "boards.hpp"
#include "siege/cycle/deeds.hpp"

namespace limes::siege {
namespace {

constexpr int tough = 10'000;

int wounds_of(const State& state, int number) {
  const Troop& troop = troop_number(state, number);
  return full_health(base_rules(), troop) - troop.health;
}

/// The least and the most that the first troop's first blow does to the second, over many seeds.
std::pair<int, int> harm_range(Battle battle) {
  std::pair range{std::numeric_limits<int>::max(), 0};
  for (battle.seed = 0; battle.seed < 200; ++battle.seed) {
    State state = begin(base_rules(), battle);
    run(state);
    range = {std::min(range.first, wounds_of(state, 1)),
             std::max(range.second, wounds_of(state, 1))};
  }
  return range;
}

// S-FIGHT-1
TEST(Fight, HarmIsHalfToOneAndAHalfOfTheTables) {
  Battle battle = open_ground(4, 1, {3, 0});
  post(battle.attackers, "swordsman", {0, 0});
  post(battle.defenders, "pikeman", {1, 0});
  EXPECT_EQ(harm_range(battle), std::pair(5, 15));
  battle.attackers.companies[0].percent = 200;
  EXPECT_EQ(harm_range(battle), std::pair(10, 30));
}

// S-FIGHT-1
TEST(Fight, DefendersStrikeFirstAndTheDeadAreRemoved) {
  Battle battle = open_ground(4, 1, {3, 0});
  post(battle.attackers, "levy", {0, 0});
  post(battle.defenders, "swordsman", {1, 0}, tough);
  State state = begin(base_rules(), battle);
  run(state);
  EXPECT_EQ(wounds_of(state, 1), 0);
  EXPECT_EQ(troop_number(state, 0).fell, 1);
  EXPECT_EQ(total_at(state, {0, 0}), *total_at(state, {1, 0}) + 1);
}

// S-FIGHT-1
TEST(Fight, TheTargetIsTheNearestAndThenTheFirstInReadingOrder) {
  Battle battle = open_ground(11, 11, {10, 10});
  for (const Point at : {Point{5, 0}, Point{2, 8}, Point{8, 2}, Point{2, 5}}) {
    post(battle.attackers, "pikeman", at).delay = 1;
  }
  post(battle.defenders, "archer", {5, 5});
  State state = begin(base_rules(), battle);
  run(state);
  EXPECT_EQ(troop_number(state, 4).aim, (Point{8, 2}));
}

// S-FIGHT-2
TEST(Fight, AnArcherHaltsInRangeAndCannotShootThroughAWall) {
  Battle battle = open_ground(20, 1, {19, 0});
  post(battle.attackers, "archer", {0, 0});
  post(battle.defenders, "pikeman", {12, 0});
  State open = begin(base_rules(), battle);
  run(open, 12);
  EXPECT_EQ(troop_number(open, 0).at.x, 4);
  EXPECT_GT(wounds_of(open, 1), 0);

  build(battle.board, "wall", {10, 0});
  State walled = begin(base_rules(), battle);
  run(walled, 12);
  EXPECT_EQ(troop_number(walled, 0).at.x, 9);
  EXPECT_EQ(wounds_of(walled, 1), 0);
}

// S-FIGHT-2
TEST(Fight, AWallHalvesArrowsAndATowerAddsRange) {
  Battle battle = open_ground(20, 2, {19, 0});
  build(battle.board, "tower", {10, 0});
  post(battle.attackers, "archer", {2, 0}, 400);
  post(battle.defenders, "archer", {10, 0});
  EXPECT_EQ(harm_range(battle), std::pair(5, 15));

  for (const int x : {0, 1}) {
    battle.attackers.posts[0].at = {0, 0};
    battle.defenders.posts[0].at = {10 + x, 0};
    State state = begin(base_rules(), battle);
    run(state);
    EXPECT_EQ(wounds_of(state, 0) > 0, x == 0);
  }
}

// S-FIGHT-2
TEST(Fight, ATroopOnAWallIsOutOfReachButFallsWithIt) {
  Battle battle = open_ground(4, 1, {3, 0});
  const Id<Work> wall = build(battle.board, "wall", {1, 0});
  post(battle.attackers, "swordsman", {0, 0});
  post(battle.defenders, "pikeman", {1, 0});
  State state = begin(base_rules(), battle);
  run(state, 59);
  EXPECT_EQ(state.points[wall], 10) << "harm to works is exact";
  EXPECT_EQ(wounds_of(state, 0) + wounds_of(state, 1), 0);
  run(state);
  EXPECT_EQ(troop_number(state, 1).fell, 60);
}

// S-FIGHT-2
TEST(Fight, AnArcherWhoFellWithHisTowerIsShownWithoutItsRange) {
  Battle battle = open_ground(20, 2, {19, 0});
  const Id<Work> tower = build(battle.board, "tower", {10, 0});
  post(battle.attackers, "swordsman", {0, 0});
  post(battle.defenders, "archer", {10, 0});
  State state = begin(base_rules(), battle);
  const TroopView aloft = snapshot_of(base_rules(), state).troops[1];
  EXPECT_EQ(aloft.stands_on, tower);
  EXPECT_EQ(aloft.range, 8 + 2);

  bring_down(base_rules(), state, tower);
  const TroopView fallen = snapshot_of(base_rules(), state).troops[1];
  EXPECT_EQ(fallen.stands_on, std::nullopt);
  EXPECT_EQ(fallen.range, 8);
}

// S-FIGHT-2
TEST(Fight, AnEngineTakesItsPlannedTargetAndElseTheFirstWorkOnItsWay) {
  Battle battle = open_ground(30, 2, {29, 0});
  const Id<Work> outer = build(battle.board, "tower", {16, 0});
  const Id<Work> inner = build(battle.board, "tower", {19, 0});
  post(battle.attackers, "catapult", {0, 0});
  State unaimed = begin(base_rules(), battle);
  run(unaimed, 15);
  EXPECT_EQ(troop_number(unaimed, 0).at.x, 2);
  EXPECT_EQ(unaimed.points[outer], 2000 - 2 * 200);

  battle.attackers.posts[0] = {.at = {6, 0}, .target = inner};
  State aimed = begin(base_rules(), battle);
  run(aimed, 81);
  EXPECT_EQ(aimed.points[inner], 0);
  EXPECT_EQ(aimed.points[outer], 2000 - 200);
}

// S-FIGHT-2
TEST(Fight, AnArcherDoesNotHaltInABreach) {
  Battle battle = open_ground(12, 1, {11, 0});
  battle.board.works[build(battle.board, "palisade", {1, 0})].strength = 1;
  post(battle.attackers, "archer", {0, 0}, 500);
  post(battle.defenders, "pikeman", {9, 0}, tough);
  State state = begin(base_rules(), battle);
  run(state, 20);
  EXPECT_EQ(troop_number(state, 0).at.x, 2);
}

// S-FIGHT-3
TEST(Fight, AGuardHoldsHisPostOrSalliesWithinHisDistance) {
  const auto guard_after = [](int sally) {
    Battle battle = open_ground(20, 1, {19, 0});
    post(battle.attackers, "levy", {5, 0}, tough).delay = 50;
    post(battle.defenders, "horseman", {10, 0}).sally = sally;
    State state = begin(base_rules(), battle);
    run(state, 10);
    return troop_number(state, 1).at.x;
  };
  EXPECT_EQ(guard_after(0), 10);
  EXPECT_EQ(guard_after(4), 10);
  EXPECT_EQ(guard_after(5), 6);
}

// S-FIGHT-3
TEST(Fight, AGuardStaysBehindAGateUnlessArchersAreOutside) {
  const auto guard_against = [](std::string_view foe) {
    Battle battle = open_ground(20, 2, {19, 0});
    build(battle.board, "gate", {8, 0});
    post(battle.attackers, foe, {3, 0}, tough).delay = 50;
    post(battle.defenders, "horseman", {14, 0}).sally = 15;
    State state = begin(base_rules(), battle);
    run(state, 20);
    return troop_number(state, 1).at.x;
  };
  EXPECT_EQ(guard_against("swordsman"), 10);
  EXPECT_EQ(guard_against("archer"), 4);
}

// S-FIGHT-4
TEST(Fight, ThoseWhoWaitAtAHeldBreachWidenIt) {
  Battle battle = open_ground(9, 2, {8, 0});
  battle.board.works[build(battle.board, "palisade", {3, 0})].strength = 1;
  const Id<Work> edge = build(battle.board, "wall", {3, 1});
  post(battle.attackers, "swordsman", {2, 0}, 500);
  post(battle.attackers, "swordsman", {1, 0});
  post(battle.defenders, "levy", {4, 0}, 1000);
  battle.board.ground[{4, 1}] = Ground::rock;
  State state = begin(base_rules(), battle);
  run(state, 5);
  EXPECT_EQ(troop_number(state, 0).at, (Point{3, 0}));
  EXPECT_LT(state.points[edge], 600);
}

// S-FIGHT-4
TEST(Fight, AnAttackerDoesNotMarchPastADefender) {
  Battle battle = open_ground(5, 2, {4, 0});
  post(battle.attackers, "swordsman", {3, 0});
  post(battle.defenders, "pikeman", {2, 1});
  State state = begin(base_rules(), battle);
  run(state);
  EXPECT_EQ(troop_number(state, 0).deed, Deed::struck);
  EXPECT_EQ(outcome_of(state), std::nullopt);
}

}  // namespace
}  // namespace limes::siege
