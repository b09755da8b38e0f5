#pragma once

#include "city/state/state.hpp"

namespace limes::bench {

/// So many of a town side by side, as one town, each with trading partners of its own. Open ground
/// runs between them, so that all can be reached from the first one's entry.
city::State copies_of(const city::Rules& rules, const city::State& town, int copies);

}  // namespace limes::bench
