#include "cli/program.hpp"

namespace limes::cli {
namespace {

// E-BORDER-13
TEST_F(Program, TracesTheBordersOfRealGames) {
  const auto folder = testing::outside_data("borders");
  if (!folder) GTEST_SKIP() << testing::no_outside_data;
  const std::vector<SourceFile> cases = testing::files_in(*folder, ".json");
  ASSERT_FALSE(cases.empty());

  for (const SourceFile& file : cases) {
    const boost::json::value stored = boost::json::parse(file.text).at("owners");
    const std::string trace = "trace borders " + quoted(file.name);
    EXPECT_TRUE(json(trace + " --model civ3").at("owners") == stored) << file.name;
    EXPECT_TRUE(json(trace) == json(trace + " --model nearest")) << file.name;
  }
}

// S-FIELD-2, S-MOVE-2
TEST_F(Program, TracesEverySketch) {
  const auto folder = testing::outside_data("siege");
  if (!folder) GTEST_SKIP() << testing::no_outside_data;
  const std::vector<SourceFile> sketches = testing::files_in(*folder, ".txt");
  ASSERT_FALSE(sketches.empty());

  for (const SourceFile& file : sketches) {
    const std::string trace = std::filesystem::path(file.name).replace_extension(".json");
    EXPECT_TRUE(json("trace siege " + quoted(file.name)) ==
                boost::json::parse(testing::read_file(trace)).as_object())
        << file.name;
  }
}

TEST_F(Program, ImportsAScenarioAndSaysWhatItLeftOut) {
  const auto map = testing::outside_data("caesar3/Asciburgium.map");
  if (!map) GTEST_SKIP() << testing::no_outside_data;

  const Output output = limes("import " + quoted(*map) + " -o a.limes --json");
  EXPECT_EQ(boost::json::parse(output.out).at("year"), -12);
  EXPECT_NE(output.err.find("requests: 14"), std::string::npos) << output.err;
  EXPECT_EQ(json("show a.limes --json"), boost::json::parse(output.out).as_object());
}

}  // namespace
}  // namespace limes::cli
