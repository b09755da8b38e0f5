#include <atomic>
#include <thread>

#include "game/headless/run.hpp"
#include "game/start/new_game.hpp"
#include "game/support/games.hpp"
#include "server/talk.hpp"

// Everything that runs on more than one thread. tests/long/races.sh runs it under ThreadSanitizer.
namespace limes::game::testing {
namespace {

/// In place of oneTBB, whose library is not built for ThreadSanitizer and would mislead it.
void on_four_threads(std::size_t count, const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    const auto take = [&] { return next.fetch_add(1, std::memory_order_relaxed); };
    for (std::size_t index = take(); index < count; index = take()) job(index);
  };
  std::array<std::jthread, 4> threads;
  for (std::jthread& thread : threads) thread = std::jthread(work);
}

const Setup small_campaign{.mode = Mode::campaign, .size = 60};

// G-YEAR-3
TEST(Threads, TheTownsYearsAreTheSame) {
  const auto played = [](const Parallel& parallel) {
    Game game = must(new_game(base_folders(), small_campaign));
    must(run(game, {.turns = 60, .automatic = true}, parallel));
    return hash_of_game(game);
  };
  EXPECT_EQ(played(on_four_threads), played(one_by_one));
}

// G-SIEGE-3
TEST(Threads, AnAssaultsOddsAreTheSame) {
  const auto odds = [](const Parallel& parallel) {
    Game game = army_at_the_walls();
    const empire::Attack attack{game.empire->occupants[uv(4, 0)].units, uv(5, 0)};
    return to_json(must(Session(game, parallel).handle(AssaultQuery{{attack}})).answer.value());
  };
  EXPECT_EQ(odds(on_four_threads), odds(one_by_one));
}

// S-PLAY-5
TEST(Threads, ASearchFindsTheSame) {
  const Game game = must(new_game(base_folders(), {.mode = Mode::siege, .scenario = "attack-3"}));
  const auto found = [&](const Parallel& parallel) {
    auto search = must(siege::Search::start(game.rules.siege, *game.siege, {.sieges = 48}));
    while (!search.done()) search.step(game.rules.siege, parallel);
    return to_json(search.findings());
  };
  EXPECT_EQ(found(on_four_threads), found(one_by_one));
}

// E-SAVE-1
TEST(Threads, AutosavesAreWrittenWhilePlayGoesOn) {
  const Scratch home;
  server::Sitting playing(home.path(), on_four_threads);
  playing.insist(server::NewGame{small_campaign});
  for (int turn = 0; turn < 20; ++turn) {
    playing.insist(server::Play{EmpireOrder{empire::EndTurn{}}});
  }
  must(playing.host.journal()->finish());
  EXPECT_GT(playing.saves().at(0).earlier.size(), 1U);

  server::Sitting next(home.path());
  next.carry_on();
  EXPECT_EQ(next.hash(), playing.hash());
}

}  // namespace
}  // namespace limes::game::testing
