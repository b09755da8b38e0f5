#pragma once

#include <optional>
#include <string>

#include "base/random.hpp"
#include "empire/world/world_rules.hpp"

namespace limes::game {

LIMES_ENUM(Mode, campaign, empire, city, siege)

/// The choices for a new game. What is not given takes the rules' default.
struct Setup {
  Mode mode = Mode::campaign;
  Seed seed = 1;
  std::optional<int> size;  ///< The side of the world, or of a city's map.
  std::optional<int> players;
  std::optional<int> humans;
  std::optional<int> difficulty;  ///< The empire's level, from 1.
  std::optional<empire::Land> land;
  std::optional<std::string> civilization;  ///< The first seat's key.
  std::optional<std::string> scenario;
};
LIMES_FIELDS(Setup, mode, seed, size, players, humans, difficulty, land, civilization, scenario)

}  // namespace limes::game
