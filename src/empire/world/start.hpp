#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

inline constexpr int most_players = 32;

/// What is not given takes the rules' default.
struct Setup {
  Seed seed = 1;
  std::optional<int> size;  ///< The side of the world.
  std::optional<int> players;
  int humans = 1;
  std::optional<int> difficulty;  ///< From 1.
  bool sieges = false;
  std::optional<Land> land;
};

/// Seats players in a state that has its world, and rebuilds the caches. Humans come first.
void seat_players(const Rules& rules, State& state,
                  const std::vector<CivilizationId>& civilizations, int humans);

/// A new game on a generated world.
Result<State> start(const Rules& rules, const Setup& setup);

}  // namespace limes::empire
