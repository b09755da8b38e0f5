#pragma once

#include "city/state/state.hpp"

/// C-GOD-8 and C-EVENT-1: what gods and chance do to goods, ships and soldiers.
namespace limes::city {

void bless_farms(const Rules& rules, State& state, int days);
void blight_farms(const Rules& rules, State& state, int days);
void double_exports(State& state);
void sink_ships(State& state);
bool has_open_route(const State& state, bool by_sea);
void stop_trade(const Rules& rules, State& state, bool by_sea, int days);
void fill_emptiest_granary(const Rules& rules, State& state, int loads);

/// None when every store is empty.
std::optional<BuildingId> fullest_store(const State& state);
void spoil_store(const Rules& rules, State& state, BuildingId id, int loads);

/// False when no fort has a man in it.
bool disband_strongest_legion(const Rules& rules, State& state, int idle_days);

}  // namespace limes::city
