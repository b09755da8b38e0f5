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

TEST_F(Program, PlaysAnImportedSaveTheSameThroughReloads) {
  const auto save = testing::outside_data("caesar3/db-fort1.sav");
  if (!save) GTEST_SKIP() << testing::no_outside_data;

  EXPECT_EQ(json("import " + quoted(*save) + " -o a.limes --json").at("population"), 1190);
  EXPECT_EQ(json("run a.limes --months 3 --reload --json").at("hash"),
            json("run " + quoted(*save) + " --months 3 --json").at("hash"));
}

}  // namespace
}  // namespace limes::cli
