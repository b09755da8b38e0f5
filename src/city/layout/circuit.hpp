#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// The cheapest closed line round the keep. It keeps to a square where it can, bends round
/// buildings, crosses roads rather than follows them, and makes use of water and rock.
/// There is none where the keep stands too near the edge.
std::optional<Circuit> plan_circuit(const Rules& rules, const State& state, Rect keep);

}  // namespace limes::city
