#include <fmt/core.h>
#include <sys/resource.h>

#include <chrono>

#include "base/schema/json.hpp"
#include "game/save.hpp"
#include "match.hpp"
#include "rounds.hpp"
#include "server/game_files.hpp"
#include "server/system/files.hpp"
#include "server/system/threads.hpp"

namespace limes::bench {
namespace {

/// In milliseconds by the wall's clock.
struct Waits {
  int load = 0;
  std::vector<int> rounds;  ///< The first also finds the routes that a save does not keep.
  int save = 0;
  int file_kilobytes = 0;
  int peak_kilobytes = 0;
  std::string hash;
};
LIMES_FIELDS(Waits, load, rounds, save, file_kilobytes, peak_kilobytes, hash)

template <class Work>
int milliseconds_for(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  const auto taken = std::chrono::steady_clock::now() - start;
  return static_cast<int>(taken / std::chrono::milliseconds(1));
}

}  // namespace

void time_waits(const std::string& file, int threads) {
  constexpr int rounds_timed = 4;
  const Parallel parallel = server::thread_pool(threads);
  Waits waits;
  game::Game game;
  waits.load = milliseconds_for([&] { game = or_throw(server::open_game_file(file)).game; });
  for (int round = 0; round < rounds_timed; ++round) {
    waits.rounds.push_back(milliseconds_for([&] { play_round(game, parallel); }));
  }
  waits.save = milliseconds_for([&] {
    const std::string bytes = server::pack_game(game);
    or_throw(server::write_file(file + ".later", bytes));
    waits.file_kilobytes = count_of(bytes) / 1024;
  });
  waits.hash = game::hash_of_game(game);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  waits.peak_kilobytes = static_cast<int>(usage.ru_maxrss);
  fmt::print("{}\n", to_json(waits));
}

}  // namespace limes::bench
