#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

inline constexpr int most_culture = 10'000'000;

/// E-CULT-1, on a given turn: one building's share, all of a city's, and that with its streets'.
int culture_rate(const Rules& rules, const Built& building, int turn);
int culture_from_buildings(const Rules& rules, const City& city, int turn);
int culture_rate(const Rules& rules, const City& city, int turn);

/// E-CULT-1: the sum over a player's present cities.
int culture_of(const State& state, PlayerId player);

/// E-BORDER-1: adds to the present owner's total. The caller then recomputes the borders.
void add_culture(City& city, int amount);

/// E-TURN-5: every city gains its culture, and only then do the borders move.
void spread_culture(const Rules& rules, State& state);

}  // namespace limes::empire
