#pragma once

#include <cstdint>
#include <optional>
#include <string>

/// Each function prints a line of JSON, and throws where a file or an invariant is broken.
namespace limes::bench {

struct Match {
  std::uint32_t seed = 1;
  std::optional<int> size;
  std::optional<int> turns;           ///< None to play to the end.
  int every = 50;                     ///< Turns between censuses.
  std::optional<std::string> folder;  ///< Gets SEED.limes, saved as the world reaches 100 cities.
};

/// Plays one campaign of AIs, on one thread.
void play(const Match& match);

/// Times what a player waits for in a saved campaign: loading, rounds and saving.
void time_waits(const std::string& file, int threads);

}  // namespace limes::bench
