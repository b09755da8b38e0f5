#pragma once

#include <optional>
#include <string>

#include "base/random.hpp"
#include "city/rules/content.hpp"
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
  std::optional<int> difficulty;  ///< The empire's level or the city's, from 1.
  std::optional<empire::Land> land;
  std::optional<std::string> civilization;  ///< The first seat's key.
  std::optional<std::string> scenario;      ///< A siege, a mission or a guided campaign.
  std::optional<city::Climate> climate;     ///< These three are for a city's sandbox.
  std::optional<int> funds;
  std::optional<std::string> invasions;
};
LIMES_FIELDS(Setup, mode, seed, size, players, humans, difficulty, land, civilization, scenario,
             climate, funds, invasions)

}  // namespace limes::game
