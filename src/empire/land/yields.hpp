#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// E-LAND-3: none while its technology is unknown.
std::optional<ResourceId> known_resource(const Rules& rules, const Player& player,
                                         const Tile& tile);

/// E-LAND-1 to E-LAND-5 and E-GOV-1: what a citizen gets from a tile.
Yield tile_yield(const Rules& rules, const Player& player, const Tile& tile,
                 int salt_water_food = 0);

/// E-CITY-2.
Yield centre_yield(const Rules& rules, const State& state, const City& city);

/// E-CITY-3: how automatic placement weighs a yield.
int worth_of(const Rules& rules, Yield yield);

}  // namespace limes::empire
