#pragma once

#include "city/state/state.hpp"

/// C-WAR-1. A recruit's goal is his post. He goes `out` to the academy and `back` from it, trained,
/// or else straight `home` to the post.
namespace limes::city {

int recruits_bound_for(const State& state, BuildingId post);

/// Whether a fort or tower would take another man.
bool has_vacancy(const Rules& rules, const State& state, const Building& post);

/// The first military academy with all its posts filled.
const Building* drilling_academy(const Rules& rules, const State& state);

/// The day's work of the barracks: men for towers and forts, and weapons for them (C-STORE-5).
void run_barracks(const Rules& rules, State& state);

void end_enlisting_leg(const Rules& rules, State& state, Walker& recruit);

}  // namespace limes::city
