#pragma once

#include "siege/state/state.hpp"

namespace limes::siege {

/// S-FIGHT-1. It does nothing once the siege has ended.
void run_cycle(const Rules& rules, State& state);

void run_to_end(const Rules& rules, State& state);

}  // namespace limes::siege
