#pragma once

#include "city/view/queries.hpp"

namespace limes::city {

/// The ghost: what the real command would do and cost, and what the building would then reach.
Preview preview_of(const Rules& rules, const State& state, const PreviewQuery& query);

}  // namespace limes::city
