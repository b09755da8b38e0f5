#include "boards.hpp"

namespace limes::siege {
namespace {

TEST(Scenario, EachOneShippedIsSound) {
  const std::vector<SourceFile> files = files_in("rules/scenarios/siege", ".toml");
  ASSERT_EQ(files.size(), 12U);
  for (const SourceFile& file : files) {
    const Result<State> state = read_scenario(base_rules(), file);
    EXPECT_EQ(state ? faults_of(*state) : state.error().text, "") << file.name;
  }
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
