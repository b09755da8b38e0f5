#include "cli/program.hpp"

namespace limes::cli {
namespace {

using WholeGame = Program;

// E-WIN-2, E-WIN-4, G-SIEGE-1
TEST_F(WholeGame, ACampaignOfAIsEndsWithAWinner) {
  json("new campaign -o a.limes --size 60 --humans 0 --seed 1 --json");
  const auto ended = json("run a.limes -o b.limes --json");

  ASSERT_TRUE(ended.at("winner").is_object());
  const auto winner = static_cast<std::size_t>(ended.at("winner").at("player").as_int64());
  EXPECT_EQ(ended.at("players").at(winner).at("alive"), true);
  EXPECT_GT(ended.at("totals").at("sieges").as_int64(), 0);
  EXPECT_EQ(json("show b.limes --json"), ended);
}

// E-SAVE-1
TEST_F(WholeGame, AnEmpireGameIsTheSameReloadedAndOnAnyThreads) {
  json("new empire -o a.limes --size 60 --seed 2 --json");
  const auto plain = json("run a.limes --auto --threads 1 --json");

  EXPECT_TRUE(plain.at("winner").is_object());
  EXPECT_EQ(json("run a.limes --auto --threads 2 --json"), plain);
  EXPECT_EQ(json("run a.limes --auto --reload --json"), plain);
}

// E-SAVE-1, G-YEAR-3
TEST_F(WholeGame, ACampaignIsTheSameReloadedAndOnAnyThreads) {
  json("new campaign -o a.limes --size 60 --seed 3 --json");
  const auto plain = json("run a.limes --auto --turns 60 --threads 1 --json");

  EXPECT_EQ(json("run a.limes --auto --turns 60 --threads 2 --json"), plain);
  EXPECT_EQ(json("run a.limes --auto --turns 60 --reload --json"), plain);
  json("run a.limes --auto --turns 25 -o b.limes --json");
  EXPECT_EQ(json("run b.limes --auto --turns 35 --json"), plain);
}

}  // namespace
}  // namespace limes::cli
