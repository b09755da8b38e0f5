#include "boards.hpp"

namespace limes::siege {
namespace {

constexpr std::string_view small_castle = R"(castle
wall -6,-6:6,-6 6,-5:6,6 -6,-4:-6,6 -5,6:-1,6 2,6:5,6
gate 0,6
tower -7,-9
oil_pot 6,0
garrison
archer -7,-9:-6,-8
pikeman sally=9 -2,3:2,4
)";

std::string after_pasting(std::string_view text, Side side = Side::defence) {
  State state = drawing_board();
  const Command paste = Paste{side, std::string(text)};
  if (const Checked<> checked = check(base_rules(), state, paste); !checked) {
    std::string words = checked.error().id;
    for (const Argument& each : checked.error().arguments) {
      words += ' ' + each.text.value_or(std::to_string(each.number.value_or(0)));
    }
    return words;
  }
  give(state, paste);
  return text_of(state, side);
}

std::string replaced(std::string_view text, char letter, std::string_view with) {
  std::string changed;
  for (const char each : text) changed += each == letter ? with : std::string_view(&each, 1);
  return changed;
}

TEST(DesignText, ComesOutAsItWentInHoweverItWasCarried) {
  EXPECT_EQ(after_pasting(small_castle), small_castle);
  EXPECT_EQ(after_pasting("\xEF\xBB\xBF" + replaced(small_castle, '\n', "\r\n")), small_castle);
  EXPECT_EQ(after_pasting("\n\n  " + replaced(small_castle, '\n', " \t\n\n    ")), small_castle);
  EXPECT_EQ(after_pasting(replaced(small_castle, '\n', " ")), small_castle);
  EXPECT_EQ(after_pasting(replaced(small_castle, ' ', "\xC2\xA0")), small_castle);
  EXPECT_EQ(after_pasting(replaced(replaced(small_castle, ',', " , "), '=', " = ")), small_castle);
}

// S-PLAY-3
TEST(DesignText, CarriesAWholeSiege) {
  State original = shipped_scenario("great-castle");
  give(original, SetRetreat{90});
  State copy = original;
  give(copy, ClearSide{Side::attack});
  give(copy, ClearSide{Side::defence});
  give(copy, SetRetreat{});
  for (const Side side : {Side::defence, Side::attack}) {
    EXPECT_LT(text_of(original, side).size(), 2500U);
    give(copy, Paste{side, text_of(original, side)});
  }
  give(original, RunCycles{150});
  give(copy, RunCycles{150});
  EXPECT_EQ(copy.battle.retreat, 90);
  EXPECT_EQ(copy.work_weights.cells, original.work_weights.cells);
  EXPECT_EQ(to_json(copy.random), to_json(original.random));
}

// S-PLAY-3
TEST(DesignText, FitsABoardWhoseKeepStandsElsewhere) {
  State state = shipped_scenario("sandbox");
  ASSERT_NE(state.board().keep.corner(), drawing_board().board().keep.corner());
  give(state, Paste{Side::defence, std::string(small_castle)});
  EXPECT_EQ(text_of(state, Side::defence), small_castle);
}

TEST(DesignText, NamesItsMistakes) {
  EXPECT_EQ(after_pasting(""), "siege-text-has-no-heading");
  EXPECT_EQ(after_pasting("formation levy 0,15"), "siege-text-is-a-formation");
  EXPECT_EQ(after_pasting("castle", Side::attack), "siege-text-is-a-castle");
  EXPECT_EQ(after_pasting("castle\r\n\r\nwal 6,6"), "siege-text-unreadable 3 wal");
  EXPECT_EQ(after_pasting("castle 6,6"), "siege-text-unreadable 1 6,6");
  EXPECT_EQ(after_pasting("castle wall 6,6:"), "siege-text-unreadable 1 6,6:");
  EXPECT_EQ(after_pasting("castle wall 6,99999999999"), "siege-text-unreadable 1 6,99999999999");
  EXPECT_EQ(after_pasting("castle §"), "siege-text-unreadable 1 §");
  EXPECT_EQ(after_pasting("castle стена 6,6"), "siege-text-unreadable 1 стена");
  const std::string long_word(47, 'w');
  EXPECT_EQ(after_pasting("castle " + long_word + "ы"), "siege-text-unreadable 1 " + long_word);
  EXPECT_EQ(after_pasting("castle wall -255,-255:255,255"), "siege-text-too-long");
  EXPECT_EQ(after_pasting("castle wall 100,100"), "siege-outside-the-zone");
  EXPECT_EQ(after_pasting("formation levy delay=-1 0,15", Side::attack),
            "siege-out-of-range 0 1000");
}

TEST(DesignText, APastePassesOverWhatDoesNotFitAndSaysSo) {
  State state = drawing_board();
  state.battle.board.ground[{26, 22}] = Ground::rock;
  const Preview preview =
      preview_of(base_rules(), state, Paste{Side::defence, std::string(small_castle)});
  EXPECT_FALSE(preview.refusal);
  EXPECT_EQ(preview.blocked, (std::vector<Point>{{26, 22}}));
}

}  // namespace
}  // namespace limes::siege
