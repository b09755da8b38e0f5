#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace limes::bench {

struct Match {
  std::string rules_folder = "rules/empire";
  std::uint32_t seed = 1;
  std::optional<int> size;
  std::optional<std::string> land;
  std::optional<int> turns;     ///< None to play to the end.
  std::vector<int> levels;      ///< Dealt to the seats in rotation.
  std::vector<int> uncultured;  ///< Seats whose culture goals are off.
  std::optional<int> every;     ///< Turns between extra reports.
  bool checked = false;         ///< Tests every invariant after each round.
};

/// Plays one game of AIs, and prints a line of JSON. Throws where a rule or invariant is broken.
void play(const Match& match);

}  // namespace limes::bench
