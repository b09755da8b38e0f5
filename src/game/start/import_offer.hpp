#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/describe.hpp"

namespace limes::game {

/// What a file of Civilization III says of itself, and what the player may still choose.
struct ImportOffer {
  std::string title;
  std::string description;
  std::string seat;  ///< Both by their civilizations' keys.
  std::vector<std::string> seats;
  bool takes_rules = false;          ///< It has none of its own.
  std::optional<std::string> rules;  ///< The name of the file that it has taken them from.
};
LIMES_FIELDS(ImportOffer, title, description, seat, seats, takes_rules, rules)

}  // namespace limes::game
