#pragma once

#include "city/state/state.hpp"

/// G-GOV-1 to 3. docs/governors.md tells how a governor thinks.
namespace limes::city {

/// The governor's work as a month opens. It does nothing in a town that the player governs.
void govern(const Rules& rules, State& state);

/// Puts up one building for nothing, with a road to it, whoever governs and whatever the charter
/// allows. It is false where the town has no site for it.
bool endow(const Rules& rules, State& state, TypeId type);

}  // namespace limes::city
