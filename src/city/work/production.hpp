#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// C-PROD-2: the progress that makes one load.
int progress_for_load(const Rules& rules, const BuildingType& type);

/// The progress that a farm, pit or workshop would make today, if nothing held it up.
int daily_progress(const Rules& rules, const State& state, const Building& producer);

/// Percent of a producer's next load.
int ripeness_of(const Rules& rules, const Building& producer);

/// The day's work of farms, pits and workshops. It sends their carters too (C-PROD-4, C-STORE-5).
void produce(const Rules& rules, State& state);

}  // namespace limes::city
