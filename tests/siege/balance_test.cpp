#include "boards.hpp"

namespace limes::siege {
namespace {

State castle_from(const std::string& text) {
  State state = drawing_board();
  give(state, Paste{Side::defence, text});
  return state;
}

/// Against an army that comes from the south, placed by rule of thumb.
bool falls_to(const State& castle, std::vector<Company> army, Seed seed = 1) {
  Battle battle = castle.battle;
  battle.seed = seed;
  battle.attackers.companies = std::move(army);
  post_attackers(base_rules(), battle, Point{0, 1});
  return fight_trial(base_rules(), battle).outcome == Outcome::taken;
}

/// The fewest swordsmen who take it, to the next five.
int swordsmen_needed(const State& castle) {
  int count = 5;
  while (count < 200 && !falls_to(castle, {{troop_kind("swordsman"), count}})) count += 5;
  return count;
}

// S-FIGHT-4
TEST(Balance, EqualForcesInTheOpenAreAnEvenFight) {
  for (const std::string_view key : {"levy", "pikeman", "swordsman", "horseman"}) {
    int lead = 0;
    constexpr int fights = 8;
    constexpr int men = 20;
    for (int fight = 0; fight < fights; ++fight) {
      Battle battle = open_ground(10, 30, {5, 0});
      battle.seed = fight;
      for (const Point at : Rect{0, 0, 10, men / 10}) {
        post(battle.attackers, key, at + Point{0, 20 + fight});
        post(battle.defenders, key, at + Point{0, 8}).sally = 30;
      }
      State state = begin(base_rules(), battle);
      run_to_end(base_rules(), state);
      lead += count_alive(state, Side::attack) - count_alive(state, Side::defence);
    }
    EXPECT_LE(magnitude(lead), fights * men / 4) << key;
  }
}

// S-FIGHT-4
TEST(Balance, NumbersTellAtTheKeepsDoor) {
  const State keep = castle_from("castle garrison swordsman 0,1:0,2 -2,3:2,4");
  EXPECT_FALSE(falls_to(keep, {{troop_kind("swordsman"), 6}}));
  EXPECT_TRUE(falls_to(keep, {{troop_kind("swordsman"), 24}}));
}

// S-FIGHT-4
TEST(Balance, EachRingWithArchersRaisesTheArmyNeeded) {
  const std::string guards = " garrison pikeman sally=3 -2,3:2,4";
  const std::string inner = " wall -6,-6:6,-6 -6,-5:-6,5 6,-5:6,5 -6,6:6,6";
  const std::string outer = " wall -11,-11:11,-11 -11,-10:-11,10 11,-10:11,10 -11,11:11,11";
  const std::string on_inner = " archer -6,6:-2,6 2,6:6,6";
  const std::string on_outer = " archer -7,11:-3,11 3,11:7,11";
  const int bare = swordsmen_needed(castle_from("castle" + guards));
  const int one = swordsmen_needed(castle_from("castle" + inner + guards + on_inner));
  const int two =
      swordsmen_needed(castle_from("castle" + inner + outer + guards + on_inner + on_outer));
  EXPECT_GE(one, bare + 10);
  EXPECT_GE(two, one + 10);
}

// S-WORK-2
TEST(Balance, BastionsAloneLoseToAnArmyThatAMixedCastleBeats) {
  const State bastions = castle_from(R"(castle bastion -8,5 -2,5 4,5 -9,-1 5,-1
      garrison archer -2,5:2,8 pikeman sally=3 -2,3:2,4)");
  const State mixed = castle_from(R"(castle
      wall -7,-7:7,-7 -7,-6:-7,6 7,-6:7,6 -7,7:7,7 large_tower -5,6 3,6
      moat -9,-9:9,-9 -9,-8:-9,8 9,-8:9,8 -9,9:9,9 oil_pot 0,7 -7,3 7,3 pit -2,5:2,5
      garrison archer -5,6:-3,8 3,6:5,8 pikeman sally=3 -2,3:2,4)");
  ASSERT_LE(cost_of(base_rules(), mixed.battle, Side::defence),
            cost_of(base_rules(), bastions.battle, Side::defence));
  const std::vector<Company> riders{{troop_kind("horseman"), 45}};
  for (Seed seed = 0; seed < 3; ++seed) {
    EXPECT_TRUE(falls_to(bastions, riders, seed));
    EXPECT_FALSE(falls_to(mixed, riders, seed));
  }
}

}  // namespace
}  // namespace limes::siege
