#pragma once

#include "empire/state/state.hpp"

/// E-GOV-2.
namespace limes::empire {

Checked<> check_government(const Rules& rules, const Player& player, GovernmentId government);
void revolt(const Rules& rules, State& state, PlayerId player, GovernmentId government);

/// Counts down a turn of anarchy, after the cities have lost it.
void advance_revolution(const Rules& rules, State& state, PlayerId player);

}  // namespace limes::empire
