#include "boards.hpp"

namespace limes::siege {
namespace {

// S-FIELD-6, S-WORK-3
TEST(Devices, APitWeighsAsEmptyGroundAndKillsTheFirstToEnter) {
  Battle battle = open_ground(8, 1, {7, 0});
  const Id<Work> pit = build(battle.board, "pit", {3, 0});
  post(battle.attackers, "captain", {2, 0}, most_percent);
  post(battle.attackers, "levy", {0, 0});
  State state = begin(base_rules(), battle);
  EXPECT_EQ(total_at(state, {3, 0}), 4U);
  run(state);
  EXPECT_EQ(troop_number(state, 0).fell, 1);
  EXPECT_EQ(state.events.at(0).effect, Effect::pit);
  run(state, 10);
  EXPECT_EQ(outcome_of(state), Outcome::taken);
  EXPECT_EQ(report_of(base_rules(), state).destroyed, std::vector{pit});
  EXPECT_FALSE(first_breach(base_rules(), state));
}

// S-WORK-3
TEST(Devices, TheAttackingPlayerSeesAPitOnlyOnceItIsSprung) {
  Battle battle = open_ground(8, 1, {7, 0});
  build(battle.board, "pit", {3, 0});
  post(battle.attackers, "levy", {2, 0});
  State state = begin(base_rules(), battle, {.attack = Means{}});
  EXPECT_EQ(snapshot_of(base_rules(), state).works.at(0).footprint, Rect{});
  EXPECT_EQ(refusal_of(answer(base_rules(), state, TextQuery{Side::defence})),
            "siege-not-your-side");
  run(state);
  EXPECT_EQ(snapshot_of(base_rules(), state).works.at(0).footprint, Rect::cell({3, 0}));
}

// S-FIELD-6, S-WORK-3
TEST(Devices, OilIsTippedOnceOnThreeWithinTwoCells) {
  Battle battle = open_ground(8, 1, {7, 0});
  build(battle.board, "wall", {3, 0});
  const Id<Work> pot = build(battle.board, "oil_pot", {3, 0});
  for (const int x : {0, 1, 2}) post(battle.attackers, "levy", {x, 0}).delay = 5;
  State few = begin(base_rules(), battle);
  EXPECT_EQ(total_at(few, {3, 0}), 64U);
  run(few, 3);
  EXPECT_EQ(count_alive(few, Side::attack), 3);

  post(battle.attackers, "captain", {5, 0}, 300).delay = 5;
  State crowd = begin(base_rules(), battle);
  run(crowd);
  EXPECT_EQ(count_alive(crowd, Side::attack), 2) << "one was out of reach, and one lived";
  EXPECT_LT(troop_number(crowd, 3).health, 300);
  EXPECT_EQ(crowd.points[pot], 0);
}

// S-WORK-3
TEST(Devices, OilFallsWithItsWall) {
  Battle battle = open_ground(8, 1, {7, 0});
  build(battle.board, "wall", {3, 0});
  const Id<Work> pot = build(battle.board, "oil_pot", {3, 0});
  post(battle.attackers, "swordsman", {2, 0});
  State state = begin(base_rules(), battle);
  run(state, 60);
  EXPECT_EQ(state.points[pot], 0);
  EXPECT_EQ(count_alive(state, Side::attack), 1);
}

// S-WORK-3
TEST(Devices, AMoatIsDugByHandAndShotOver) {
  const auto moat_after = [](std::string_view key, int cycles) {
    Battle battle = open_ground(8, 1, {7, 0});
    const Id<Work> moat = build(battle.board, "moat", {1, 0});
    post(battle.attackers, key, {0, 0});
    State state = begin(base_rules(), battle);
    run(state, cycles);
    return state.points[moat];
  };
  EXPECT_EQ(moat_after("swordsman", 10), 400 - 100);
  EXPECT_EQ(moat_after("pikeman", 10), 400 - 140);
  EXPECT_EQ(moat_after("catapult", 10), 400);

  Battle battle = open_ground(8, 1, {7, 0});
  build(battle.board, "moat", {2, 0});
  const Id<Work> wall = build(battle.board, "wall", {5, 0});
  post(battle.attackers, "catapult", {0, 0});
  post(battle.defenders, "archer", {4, 0});
  State state = begin(base_rules(), battle);
  run(state);
  EXPECT_EQ(state.points[wall], 600 - 200);
  EXPECT_LT(troop_number(state, 0).health, 30);
}

// S-WORK-3
TEST(Devices, ABallistaShootsEnginesFirstAndEachBoltKills) {
  Battle battle = open_ground(20, 3, {19, 0});
  build(battle.board, "ballista", {12, 0});
  post(battle.attackers, "captain", {10, 0}, most_percent).delay = 200;
  post(battle.attackers, "catapult", {0, 0}).delay = 200;
  State state = begin(base_rules(), battle);
  const int reload = base_rules().works[work_kind("ballista")].reload;
  run(state, 2 * reload);
  EXPECT_EQ(troop_number(state, 1).fell, reload);
  EXPECT_EQ(troop_number(state, 0).fell, 2 * reload);
  ASSERT_EQ(state.events.size(), 1U) << "the first bolt is forgotten by now";
  EXPECT_EQ(state.events[0].to, (Point{10, 0}));
}

// S-FIGHT-2
TEST(Devices, AnEngineBendsItsMarchTowardItsTarget) {
  Battle battle = open_ground(60, 40, {59, 0});
  const Id<Work> tower = build(battle.board, "tower", {30, 24});
  post(battle.attackers, "catapult", {0, 0}).target = tower;
  State state = begin(base_rules(), battle);
  run(state, 60);
  EXPECT_LT(state.points[tower], 2000);
}

// S-FIGHT-3
TEST(Devices, RidersGoRoundByTheGateToReachAnEngine) {
  Battle battle = open_ground(24, 12, {23, 11});
  for (int y = 0; y < 10; ++y) build(battle.board, "wall", {14, y});
  build(battle.board, "gate", {14, 10});
  post(battle.attackers, "catapult", {6, 0}).delay = 100;
  post(battle.defenders, "horseman", {16, 0}).sally = 15;
  State state = begin(base_rules(), battle);
  run(state, 40);
  EXPECT_EQ(state.ending, Ending::attackers_dead);
}

}  // namespace
}  // namespace limes::siege
