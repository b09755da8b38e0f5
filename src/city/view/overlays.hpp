#pragma once

#include "city/view/queries.hpp"

namespace limes::city {

OverlayMap overlay_map(const Rules& rules, const State& state, const OverlayQuery& query);

}  // namespace limes::city
