#include "game/support/random_play.hpp"

#include "game/headless/run.hpp"
#include "game/save.hpp"
#include "game/start/new_game.hpp"
#include "game/support/games.hpp"

namespace limes::game::testing {
namespace {

class AtRandom : public ::testing::TestWithParam<Mode> {
 protected:
  const Game start = under_way(GetParam());
  Random dice{11};
  const Choose choose = [this](int limit) { return dice.below(limit); };
};

TEST_P(AtRandom, LegalAndIllegalRequestsBreakNoInvariant) {
  constexpr int requests = 60;
  for (int trial = 0; trial < 5; ++trial) {
    Game game = start;
    const int accepted = play_at_random(game, requests, choose);
    EXPECT_GT(accepted, 0);
    EXPECT_LT(accepted, requests);
    EXPECT_EQ(error_of(read_save(write_save(game))), "no error") << "trial " << trial;
  }
}

TEST_P(AtRandom, AnEditedSaveIsRefusedAsDamagedOrPlaysOn) {
  int refused = 0;
  for (int trial = 0; trial < 25; ++trial) {
    const Result<Game> played = play_tampered(start, choose);
    if (played) continue;
    ++refused;
    EXPECT_TRUE(played.error().text.starts_with("it is damaged (")) << played.error().text;
  }
  EXPECT_GT(refused, 0);
}

INSTANTIATE_TEST_SUITE_P(, AtRandom,
                         ::testing::Values(Mode::campaign, Mode::empire, Mode::city, Mode::siege),
                         [](const auto& test) { return schema::name_of(test.param); });

// Small enough for the sanitizers, which pass over whole games.
TEST(SmallCampaigns, BreakNoInvariantInSixtyTurns) {
  for (const Seed seed : {1, 2}) {
    Game game = must(new_game(base_folders(), {.seed = seed, .size = 60, .humans = 0}));
    for (int turn = 0; turn < 60; ++turn) {
      must(run(game, {.turns = 1}, one_by_one));
      ASSERT_EQ(error_of(check_game(game)), "no error") << "seed " << seed << ", turn " << turn;
    }
    EXPECT_GT(game.campaign->towns.size(), game.empire->players.size());
  }
}

}  // namespace
}  // namespace limes::game::testing
