#pragma once

#include "empire/view/view.hpp"

namespace limes::empire {

/// E-LAND-6 and E-LAND-7, as far as the player knows the tile.
Checked<> check_job(const View& view, Job job, Point at);

/// Turns until a job is done where this worker stands, with those already at it.
int turns_of_work(const Rules& rules, const State& state, const Unit& worker, Job job);

/// E-TURN-3: adds one turn's work by each of the player's workers.
void advance_jobs(const Rules& rules, State& state, PlayerId player);

/// E-LAND-7: removes a mine or irrigation, or else a fortress, or else the road.
void pillage(const Rules& rules, State& state, Point at);

}  // namespace limes::empire
