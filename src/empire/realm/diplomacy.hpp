#pragma once

#include "empire/state/state.hpp"

/// E-DIP-1.
namespace limes::empire {

/// Two living civilizations that have met.
bool are_contacts(const State& state, PlayerId a, PlayerId b);

void meet(const Rules& rules, State& state, PlayerId player, PlayerId other,
          std::optional<Point> at);

/// A player with a unit or territory at this tile meets all whose units or territory adjoin it.
void meet_neighbours(const Rules& rules, State& state, PlayerId player, Point at);

void declare_war(const Rules& rules, State& state, PlayerId attacker, PlayerId enemy);
void make_peace(const Rules& rules, State& state, PlayerId a, PlayerId b);

/// A rival's units in the host's land, at peace and without passage.
std::vector<UnitId> trespassers(const State& state, PlayerId host, PlayerId rival);

/// To the nearest other tile that is not foreign to it, and that it could move on from, if any.
bool send_away(const Rules& rules, State& state, Unit& unit);

void expel_trespassers(const Rules& rules, State& state, PlayerId host, PlayerId rival);

}  // namespace limes::empire
