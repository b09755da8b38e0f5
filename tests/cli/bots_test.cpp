#include "cli/program.hpp"

namespace limes::cli {
namespace {

using Bots = Program;

TEST_F(Bots, TheExampleFinishesAGameAndSavesIt) {
  json("new empire -o a.limes --size 60 --players 2 --json");
  const Output output = python("examples/bots/settler.py", "a.limes --seat 1 -o end.limes");
  ASSERT_EQ(output.status, 0) << output.err;
  const boost::json::value told = boost::json::parse(output.out);
  const auto ended = json("show end.limes --json");

  EXPECT_EQ(told.at("seat"), 1);
  ASSERT_FALSE(ended.at("winner").is_null());
  EXPECT_EQ(told.at("winner"), ended.at("winner"));
  EXPECT_GT(ended.at("players").at(1).at("techs").as_int64(), 5);
}

TEST_F(Bots, RealTrafficOfEveryModeFitsTheSchema) {
  json("new campaign -o campaign.limes --size 60 --json");
  json("new city -o city.limes --size 60 --json");
  json("new siege -o siege.limes --scenario attack-1 --json");
  const Output output = python("tests/cli/validate_traffic.py");
  EXPECT_EQ(output.status, 0) << output.err;
}

TEST_F(Bots, TheProtocolOfEveryReleaseIsKept) {
  const Output output = python("tests/releases/check_schemas.py");
  EXPECT_EQ(output.status, 0) << output.err;
}

// Laid over today's rules as a mod, they use every name that a mod of their day could.
TEST_F(Bots, TheRulesAndScenariosOfEveryReleaseAreStillASoundMod) {
  const std::vector<SourceFile> releases = testing::files_in("tests/releases", ".tar.gz");
  ASSERT_FALSE(releases.empty());
  for (const SourceFile& release : releases) {
    ASSERT_EQ(run("rm -rf rules && tar -xf " + quoted(release.name)).status, 0);
    const Output output = limes("check rules");
    EXPECT_EQ(output.status, 0) << release.name << ": " << output.err;
  }
}

TEST_F(Bots, AnAgentThatCouldNotSaveSaysSoBeforeItPlays) {
  json("new siege -o a.limes --json");
  EXPECT_EQ(error("agent a.limes -o missing/b.limes </dev/null"),
            "limes: cannot write missing/b.limes: No such file or directory\n");
  EXPECT_EQ(error("agent a.limes --seat 0 </dev/null"),
            "limes: only a campaign or an empire has seats\n");
}

}  // namespace
}  // namespace limes::cli
