#pragma once

#include "empire/state/state.hpp"

/// How cities change hands: E-CITY-7 and E-CULT-6.
namespace limes::empire {

/// Takes an empty city. It is destroyed, or else becomes `state.capture`.
void capture_city(const Rules& rules, State& state, CityId id, PlayerId captor);

/// Keeps or razes `state.capture`. Only now do the borders move (E-BORDER-9).
void decide_capture(const Rules& rules, State& state, bool keep);

/// A city other than a capital joins a rival of its own accord.
void flip_city(const Rules& rules, State& state, City& city, PlayerId rival);

/// E-DIP-2: a city other than a capital is given in a deal. The giver's units leave it.
void cede_city(const Rules& rules, State& state, City& city, PlayerId taker);

}  // namespace limes::empire
