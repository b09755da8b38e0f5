#pragma once

#include "city/state/state.hpp"

/// What gods, festivals, events and the emperor do to goods, ships and soldiers.
namespace limes::city {

int loads_in_warehouses(const Rules& rules, const State& state, GoodId good);

/// They count as consumed. There must be so many.
void take_from_warehouses(const Rules& rules, State& state, GoodId good, int loads);

/// C-HOUSE-2: 1 for any workshop that makes it, and 1 for each open route that it is imported by.
int wine_sources(const Rules& rules, const State& state, GoodId good);

// C-GOD-8 and C-EVENT-1.
void bless_farms(const Rules& rules, State& state, int days);
void blight_farms(const Rules& rules, State& state, int days);
void double_exports(const Rules& rules, State& state);
void sink_ships(const Rules& rules, State& state);
bool has_open_route(const Rules& rules, const State& state, bool by_sea);
void stop_trade(const Rules& rules, State& state, bool by_sea, int days);
void fill_emptiest_granary(const Rules& rules, State& state, int loads);

/// None when every store is empty.
std::optional<BuildingId> fullest_store(const Rules& rules, const State& state);
void spoil_store(const Rules& rules, State& state, BuildingId id, int loads);

/// False when no fort has a man in it.
bool disband_strongest_legion(const Rules& rules, State& state, int idle_days);

}  // namespace limes::city
