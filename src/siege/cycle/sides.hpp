#pragma once

#include "siege/cycle/ranks.hpp"

/// Each side's part of a cycle. Troops act one at a time, in the order of their ranks (S-MOVE-1).
namespace limes::siege {

void defenders_act(const Rules& rules, State& state, const Ranks& attackers);

/// It stops at once when one of them enters the anchor.
void attackers_act(const Rules& rules, State& state, const Ranks& attackers);

/// Those works that fight by themselves.
void ballistae_shoot(const Rules& rules, State& state, const Ranks& attackers);
void spring_traps(const Rules& rules, State& state);

}  // namespace limes::siege
