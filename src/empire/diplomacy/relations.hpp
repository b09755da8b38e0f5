#pragma once

#include "empire/state/state.hpp"

/// E-DIP-1: contact, war and peace.
namespace limes::empire {

/// Two living civilizations that have met.
bool are_contacts(const State& state, PlayerId a, PlayerId b);

void meet(const Rules& rules, State& state, PlayerId player, PlayerId other,
          std::optional<Point> at);

/// A player with a unit or territory at this tile meets all whose units or territory adjoin it.
void meet_neighbours(const Rules& rules, State& state, PlayerId player, Point at);

void declare_war(const Rules& rules, State& state, PlayerId attacker, PlayerId enemy);
void make_peace(const Rules& rules, State& state, PlayerId a, PlayerId b);

}  // namespace limes::empire
