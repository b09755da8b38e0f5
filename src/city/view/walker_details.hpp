#pragma once

#include "city/view/queries.hpp"

namespace limes::city {

WalkerDetails walker_details(const Rules& rules, const State& state, const Walker& walker);

}  // namespace limes::city
