#include "boards.hpp"

namespace limes::siege {
namespace {

std::string traced(std::string_view sketch, int cycles = 40) {
  const Result<std::string> trace = trace_sketch(base_rules(), sketch, cycles);
  return trace ? *trace : trace.error().text;
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int done = 0; done < times; ++done) all += text;
  return all;
}

// S-FIELD-1, S-FIELD-2, S-FIELD-5, S-MOVE-1, S-MOVE-2, S-MOVE-3, S-MOVE-4
TEST(Sketch, EqualsEveryStoredTrace) {
  const auto sketches = files_in("tests/siege/sketches", ".txt");
  const auto traces = files_in("tests/siege/sketches", ".json");
  ASSERT_EQ(sketches.size(), traces.size());
  ASSERT_FALSE(sketches.empty());
  for (std::size_t index = 0; index < sketches.size(); ++index) {
    EXPECT_EQ(traced(sketches[index].text), lines_of(traces[index].text).front())
        << sketches[index].name;
  }
}

TEST(Sketch, ReadsTheSameHoweverItWasSaved) {
  const std::string clean = traced("s..\n.2A");
  EXPECT_TRUE(clean.starts_with(R"({"field":)"));
  EXPECT_EQ(traced("\xEF\xBB\xBFs..\r\n.2A\r\n"), clean);
  EXPECT_EQ(traced("\ns.. \t\n.2A  \n\n \n"), clean);
}

TEST(Sketch, ListsEveryCycleAskedForUnlessTheKeepIsTaken) {
  EXPECT_EQ(traced("sA", 0), R"({"field":[[2,0]],"cycles":[],"taken":null})");
  EXPECT_EQ(traced("A", 2), R"({"field":[[0]],"cycles":[[],[]],"taken":null})");
  EXPECT_EQ(traced("sAs", 2'000'000'000),
            R"({"field":[[2,0,2]],"cycles":[[[1,0],[2,0]]],"taken":1})");
  const std::string stuck = repeated(",[[0,0]]", 4000).substr(1);
  EXPECT_EQ(traced("s.~A", 4000),
            R"({"field":[[null,null,null,0]],"cycles":[)" + stuck + R"(],"taken":null})");
}

TEST(Sketch, NamesThePlaceOfAMistake) {
  EXPECT_EQ(traced("s..\n.A\n"), "line 2, column 3: this row has 2 cells, but the first has 3");
  EXPECT_EQ(traced("s.\n\n.A"), "line 2, column 1: this row has 0 cells, but the first has 2");
  EXPECT_EQ(traced("\ns0A"), R"(line 2, column 2: "0" is not one of .123456789TK~As)");
  EXPECT_EQ(traced("séA"), "line 1, column 2: the byte 0xC3 is not one of .123456789TK~As");
  EXPECT_EQ(traced("s.\n.."), R"(line 2, column 2: the sketch ends with no anchor "A")");
  EXPECT_EQ(traced("A.\n.A"),
            "line 2, column 2: a second anchor; the first is at line 1, column 1");
  EXPECT_EQ(traced("\n"), "line 1, column 1: the board is empty");
  EXPECT_EQ(traced("sA", -1), "the number of cycles cannot be -1");
}

TEST(Sketch, RefusesWhatIsPastTheLimits) {
  EXPECT_EQ(traced("A" + repeated(".", 256)),
            "line 1, column 257: a board is at most 256 cells wide");
  EXPECT_EQ(traced("A" + repeated("\n.", 256)), "line 257, column 1: a board has at most 256 rows");
  EXPECT_EQ(traced("A" + repeated(".", 99) + repeated("\n" + repeated("s", 100), 51)),
            "line 52, column 1: a siege has at most 5000 troops");
  const std::string largest = "A" + repeated(".", 255) + repeated("\n" + repeated(".", 256), 255);
  EXPECT_TRUE(traced(largest, 0).ends_with(R"(255]],"cycles":[],"taken":null})"));
}

}  // namespace
}  // namespace limes::siege
