#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// It reads no cache, so it can judge a state that has only just been loaded.
void check_invariants(const Rules& rules, const State& state, Faults& faults);

}  // namespace limes::city
