#pragma once

#include "city/state/state.hpp"

/// Food on its way: from farm to granary, between granaries, and to market.
namespace limes::city {

/// C-STORE-1 to 3: whether a store would take one more load of this good now.
bool accepts(const Rules& rules, const Building& store, GoodId good);

/// Sends a building's carter off with a load that has just left its stock or its fields.
void send_carter(const Rules& rules, State& state, Building& from, GoodId good);

/// Markets send their buyers (C-USE-5), and granaries carry out their orders (C-STORE-3, 4).
void dispatch_haulers(const Rules& rules, State& state);

void end_delivery_leg(const Rules& rules, State& state, Walker& carter);
void end_fetching_leg(const Rules& rules, State& state, Walker& fetcher);

}  // namespace limes::city
