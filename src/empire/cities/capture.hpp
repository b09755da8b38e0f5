#pragma once

#include "empire/state/state.hpp"

/// E-CITY-7.
namespace limes::empire {

/// Takes an empty city. It is destroyed, or else becomes `state.capture`.
void capture_city(const Rules& rules, State& state, CityId id, PlayerId captor);

/// Keeps or razes `state.capture`. Only now do the borders move (E-BORDER-9).
void decide_capture(const Rules& rules, State& state, bool keep);

}  // namespace limes::empire
