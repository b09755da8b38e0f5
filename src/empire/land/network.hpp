#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// E-LAND-4 and E-BORDER-12: finds each of a player's cities' resources and its link to the
/// capital, and drops any order that this makes illegal.
void refresh_network(const Rules& rules, State& state, PlayerId player);

/// The cities that roads and harbours join, as one player may use them.
struct Reach {
  std::vector<CityId> own;
  std::vector<CityId> foreign;
};

/// Each of the player's cities is in exactly one.
std::vector<Reach> reaches_of(const Rules& rules, const State& state, PlayerId player);

/// False for a new road that reaches no resource, between roads that already touch. Most are so,
/// and need no walk of the whole network.
bool may_extend_network(const State& state, PlayerId player, Point road);

}  // namespace limes::empire
