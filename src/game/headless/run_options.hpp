#pragma once

#include <optional>

namespace limes::game {

/// How to play on without a player. With no length, the game runs to its end.
struct RunOptions {
  std::optional<int> turns;   ///< Rounds of an empire, years of a city, or cycles of a siege.
  std::optional<int> months;  ///< Of a city.
  bool automatic = false;  ///< The AI plays the human seats, which otherwise only end their turn.
  bool reload = false;     ///< Proves that saving loses nothing, by doing it all the time.
};

}  // namespace limes::game
