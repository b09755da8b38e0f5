#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// The invariants of the script, the gods, the governor and the year's unrest.
void check_civic_state(const State& state, Faults& faults);

}  // namespace limes::city
