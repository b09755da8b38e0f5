#pragma once

#include "empire/state/state.hpp"

/// E-WAR-5.
namespace limes::empire {

/// The enemy whom a shot at this tile could harm: by its walls, a defender, or its land's works.
std::optional<PlayerId> bombard_victim(const Rules& rules, const State& state, Point target);

void bombard_tile(const Rules& rules, State& state, Unit& engine, Point target);

/// Before a fight, the best other bombard unit of the defender's stack shoots at the attacker.
void give_cover(const Rules& rules, State& state, const Unit& defender, Unit& attacker);

}  // namespace limes::empire
