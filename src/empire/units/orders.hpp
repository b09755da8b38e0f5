#pragma once

#include "empire/state/state.hpp"

/// Standing orders: going, working, exploring and keeping watch. They never attack.
namespace limes::empire {

/// Sets a unit off along a route, to do a job at its end if one is given.
void set_out(const Rules& rules, State& state, UnitId id, std::vector<Point> route,
             std::optional<Job> job);

/// Carries on with a unit's order as far as its movement allows.
void follow_order(const Rules& rules, State& state, UnitId id);

/// As a player's turn begins.
void follow_orders(const Rules& rules, State& state, PlayerId player);

}  // namespace limes::empire
