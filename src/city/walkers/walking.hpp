#pragma once

#include "city/layout/paths.hpp"

/// Walkers are touched only when they enter a tile or end a wait. Whatever then decides for one
/// must end in `set_out`, `stand_by`, `go_home` or `retire`.
namespace limes::city {

/// It invalidates references to other walkers.
Walker& add_walker(State& state, Walker walker);

void set_out(const Rules& rules, State& state, Walker& walker, Leg leg, Trip trip);
void stand_by(State& state, Walker& walker, int ticks);

/// By the shortest way to his building's entry. With no way there he vanishes (C-WALK-3).
void go_home(const Rules& rules, State& state, Walker& walker);

/// Takes him off the map, with whatever he carries, and frees his building to send another.
void retire(State& state, Walker& walker);

/// Null where the building is gone.
Building* home_of(State& state, const Walker& walker);
Building* goal_of(State& state, const Walker& walker);

Footing patrol_footing(const Rules& rules);
Footing cart_footing(const Rules& rules);

void move_walkers(const Rules& rules, State& state);

/// Drops those who are done from the list.
void sweep_walkers(State& state);
void rebuild_agenda(State& state);

/// Where he is now, between tiles, in hundredths of one.
Point exact_place(const Rules& rules, const State& state, const Walker& walker);

}  // namespace limes::city
