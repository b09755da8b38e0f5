#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// C-STORE-3 and 4: granaries and warehouses carry out their orders.
void dispatch_stores(const Rules& rules, State& state);

}  // namespace limes::city
