#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// Uses up a unit's attack for the turn, and one move.
void spend_attack(const Rules& rules, Unit& unit);

/// E-WAR-1: a winner may rise in rank.
void reward_victor(const Rules& rules, State& state, Unit& victor, bool over_barbarians = false);

/// E-WAR-2: one unit attacks a neighbouring tile, and advances if no defender is left.
void attack_tile(const Rules& rules, State& state, UnitId attacker, Point target);

/// Enters an enemy's tile that has no defender, and captures all that is there.
void overrun(const Rules& rules, State& state, UnitId victor, Point target);

}  // namespace limes::empire
