#include "game/support/random_play.hpp"

#include "game/headless/run.hpp"
#include "game/save.hpp"
#include "game/start/new_game.hpp"
#include "game/support/games.hpp"

namespace limes::game::testing {
namespace {

/// Any other failure fails the test.
bool is_refused_as_damaged(const Result<Game>& played) {
  if (played) return false;
  EXPECT_TRUE(played.error().text.starts_with("it is damaged (")) << played.error().text;
  return true;
}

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
  constexpr int trials = 25;
  int refused = 0;
  for (int trial = 0; trial < trials; ++trial) {
    if (is_refused_as_damaged(play_tampered(start, choose))) ++refused;
  }
  EXPECT_GT(refused, 0);
  EXPECT_LT(refused, trials);
}

/// The state, and those of the rules that no smaller mode plays under.
std::vector<schema::MutableRef> parts_of(Game& game) {
  using schema::mutable_ref_to;
  std::vector<schema::MutableRef> parts;
  const schema::MutableRef whole = mutable_ref_to(game);
  for (const schema::Member& member : whole.type->members) {
    if (member.name != "rules") parts.push_back(whole.field(member));
  }
  const schema::MutableRef rules = mutable_ref_to(game.rules);
  parts.push_back(rules.field(*rules.type->member(schema::name_of(game.mode))));
  return parts;
}

// Under UBSan, this finds any number whose bounds let a sum overflow.
TEST_P(AtRandom, EveryNumberAtItsExtremesIsRefusedOrPlaysOn) {
  Game game = start;
  int refused = 0;
  const auto try_extremes = [&](const std::vector<schema::MutableRef>& numbers) {
    std::vector<std::int64_t> before;
    before.reserve(numbers.size());
    for (const schema::MutableRef number : numbers) before.push_back(scalar_of(read_only(number)));
    for (const std::int64_t extreme : {numbers[0].type->least, numbers[0].type->most}) {
      for (const schema::MutableRef number : numbers) set_scalar(number, extreme);
      // Most are refused by the checks alone, which is far quicker than saving and loading.
      if (!check_game(game) || is_refused_as_damaged(load_and_play(game))) ++refused;
    }
    for (std::size_t index = 0; index < numbers.size(); ++index) {
      set_scalar(numbers[index], before[index]);
    }
  };
  for (const schema::MutableRef part : parts_of(game)) {
    std::ranges::for_each(numbers_by_field(part), try_extremes);
  }
  EXPECT_GT(refused, 100);
  EXPECT_EQ(hash_of_game(game), hash_of_game(start));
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
