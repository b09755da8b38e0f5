#pragma once

#include "base/random.hpp"
#include "empire/rules/rules.hpp"
#include "empire/state/world.hpp"

namespace limes::empire {

struct NewWorld {
  World world;
  std::vector<Point> starts;  ///< One for each player.
};

/// Fails when so many players do not fit.
Result<NewWorld> generate_world(const Rules& rules, const WorldSize& size, Land land, int players,
                                Random& random);

}  // namespace limes::empire
