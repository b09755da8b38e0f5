#pragma once

#include "empire/state/state.hpp"

/// E-WAR-5.
namespace limes::empire {

/// The enemy whom a shot at this tile could harm: by its walls, a defender, or its land's works.
std::optional<PlayerId> bombard_victim(const Rules& rules, const State& state, Point target);

void bombard_tile(const Rules& rules, State& state, Unit& engine, Point target);

/// Before a fight, the best other bombard unit of the defender's stack shoots at the attacker.
void give_cover(const Rules& rules, State& state, const Unit& defender, Unit& attacker);

/// E-UNIT-4: a step between two tiles beside an enemy's manned fortress draws one shot.
void run_the_gauntlet(const Rules& rules, State& state, Unit& mover, Point to);

}  // namespace limes::empire
