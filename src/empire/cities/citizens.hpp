#pragma once

#include "empire/state/state.hpp"

/// E-CITY-3: who works which tile.
namespace limes::empire {

LIMES_ENUM(PlotStatus, centre, worked, free, other_city, enemy, foreign, unclaimed)

/// What a tile of its work area is to a city.
PlotStatus status_of(const State& state, const City& city, Point at);

/// Takes a citizen off any tile, and unpins it.
void release(State& state, Citizen& citizen);
void assign(State& state, const City& city, Citizen& citizen, Point tile);

/// Moves every citizen who is not pinned to the best tile left.
void arrange_citizens(const Rules& rules, State& state, City& city);

void arrange_realm(const Rules& rules, State& state, PlayerId player);

/// E-BORDER-10: every illegal assignment in the world is released before anyone is placed.
void arrange_all_citizens(const Rules& rules, State& state);

/// Arranges the city that works this tile, if any does.
void rearrange_worker_of(const Rules& rules, State& state, Point at);

/// Where the city is set to, turns its least useful workers into entertainers until it is calm.
void keep_order(const Rules& rules, State& state, City& city);

/// Adds or removes citizens, the newest first, and arranges them.
void resize_city(const Rules& rules, State& state, City& city, int size);

}  // namespace limes::empire
