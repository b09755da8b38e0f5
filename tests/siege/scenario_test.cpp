#include <set>

#include "boards.hpp"

namespace limes::siege {
namespace {

Report played_out(State state) {
  run_to_end(base_rules(), state);
  return report_of(base_rules(), state);
}

class TenScenarios : public ::testing::TestWithParam<const char*> {};

// S-PLAY-1, S-PLAY-2
TEST_P(TenScenarios, IsWonWithinItsBudgetAndNotByDoingNothing) {
  const std::string name = GetParam();
  State state = shipped_scenario(name);
  const Side side = name.starts_with("attack") ? Side::attack : Side::defence;
  EXPECT_EQ(state.terms.scenario, name);
  EXPECT_EQ(played_out(state).won, false);

  give(state, Paste{side, testing::read_file("tests/siege/solutions/" + name + ".txt")});
  EXPECT_LE(cost_of(base_rules(), state.battle, side), state.terms.means(side).value().budget);
  EXPECT_EQ(played_out(state).won, true);
}

// S-PLAY-5
TEST_P(TenScenarios, SuggestsAnArmyWithinItsMeans) {
  State state = shipped_scenario(GetParam());
  const Side side = state.terms.attack ? Side::attack : Side::defence;
  give(state, AutoPlace{side});
  EXPECT_GT(count_alive(state, side), 0);
  EXPECT_LE(cost_of(base_rules(), state.battle, side), state.terms.means(side).value().budget);
  if (side == Side::defence) {
    EXPECT_EQ(played_out(state).won, false) << "a garrison with no castle is not enough";
  }
}

INSTANTIATE_TEST_SUITE_P(Siege, TenScenarios,
                         ::testing::Values("attack-1", "attack-2", "attack-3", "attack-4",
                                           "attack-5", "defence-1", "defence-2", "defence-3",
                                           "defence-4", "defence-5"));

// S-PLAY-1
TEST(Scenario, TheSandboxIsAStandAloneBoardWithBothSidesFree) {
  const State state = shipped_scenario("sandbox");
  EXPECT_EQ(state.board().ground.bounds(), (Rect{0, 0, 118, 118}));
  EXPECT_EQ(state.board().zone, (Rect{33, 33, 52, 52}));
  EXPECT_FALSE(state.terms.attack.value().budget || state.terms.defence.value().budget);
  EXPECT_EQ(played_out(state).won, std::nullopt);
}

TEST(Scenario, TheGreatCastlesSiegeIsLongAndBreachesItsRings) {
  const State state = shipped_scenario("great-castle");
  EXPECT_EQ(state.board().ground.bounds(), (Rect{0, 0, 118, 118}));
  EXPECT_EQ(count_alive(state, Side::attack), 500);
  EXPECT_EQ(count_alive(state, Side::defence), 400);

  const Report report = played_out(state);
  EXPECT_GE(report.cycles, 500);
  std::set<int> breached;
  for (const Id<Work> id : report.destroyed) {
    const Work& work = state.board().works[id];
    if (work.kind != work_kind("wall")) continue;
    breached.insert(steps_between(work.footprint.corner(), state.board().anchor()));
  }
  EXPECT_EQ(breached, (std::set{8, 16, 23}));
}

Result<State> scenario_with(const std::string& old_text = "", const std::string& new_text = "") {
  std::string text = R"(formation = "formation levy 0,3:2,3"
legend = [{ letter = "T", work = "tower" }, { letter = "h", building = "house-small_tent" }]
picture = '''
KKKKK.TTTT
KKKKK.TTTT
KKKKK.....
KKKKK.h*~^
KKKKK...,=
..........
'''
)";
  text.replace(text.find(old_text), old_text.size(), new_text);
  return read_scenario(base_rules(), {"fort.toml", text});
}

TEST(Scenario, BuildsWhatItsPictureShows) {
  const Board board = must(scenario_with()).board();
  EXPECT_EQ(board.keep, (Rect{0, 0, 5, 5}));
  ASSERT_EQ(board.works.size(), 3U);
  EXPECT_EQ(board.works[Id<Work>{1}].footprint, (Rect{8, 0, 2, 2}));
  EXPECT_EQ(board.works.back().label, "house-small_tent");
  EXPECT_EQ((board.ground[{7, 3}]), Ground::trees);
  EXPECT_EQ((board.ground[{9, 4}]), Ground::road);
}

TEST(Scenario, NamesItsMistakes) {
  EXPECT_EQ(error_of(scenario_with("levy", "levee")),
            R"(fort.toml:1: formation is refused: siege-text-unreadable, line 1, word levee)");
  EXPECT_EQ(
      error_of(scenario_with("TTTT", "TTT.")),
      R"(fort.toml:3: picture cannot be read: line 1, column 9: "T" must fill a square of 2×2)");
  EXPECT_EQ(error_of(scenario_with(R"("h")", R"("~")")),
            "fort.toml:2: legend[1].letter must be one letter that has no other meaning");
  EXPECT_EQ(error_of(scenario_with("0,3:2,3", "3,1 5,1")),
            "fort.toml:1: formation does not fit at 5,1: siege-bad-ground");
}

}  // namespace
}  // namespace limes::siege
