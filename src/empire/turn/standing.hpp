#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// The whole truth about how a player is doing.
struct Standing {
  std::string key;
  std::string name;
  bool alive = true;
  int cities = 0;
  int population = 0;
  int units = 0;
  int techs = 0;
  int culture = 0;
  int tiles = 0;
  int score = 0;
};

Standing standing_of(const Rules& rules, const State& state, PlayerId player);

}  // namespace limes::empire
