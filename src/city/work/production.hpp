#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// C-PROD-2: the progress that makes one load.
int progress_for_load(const Rules& rules, const BuildingType& type);

/// Percent of a producer's next load.
int ripeness_of(const Rules& rules, const Building& producer);

void produce(const Rules& rules, State& state);

}  // namespace limes::city
