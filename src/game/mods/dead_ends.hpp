#pragma once

#include "game/rules/rules.hpp"

/// Things that can never be built. Such rules can be played, so only `limes check` looks for them.
/// What is closed on purpose is no fault: a unit for no civilization, a technology that is not
/// studied, a building in no menu, a victory that is off.
namespace limes::game {

/// Both are safe on rules with other faults, once their ids are sound.
void check_buildable(const empire::Rules& rules, Faults& faults);
void check_buildable(const city::Rules& rules, Faults& faults);

}  // namespace limes::game
