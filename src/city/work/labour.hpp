#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// C-LAB-1.
int workforce(const Rules& rules, const State& state);
int employed(const State& state);
int unemployment(const Rules& rules, const State& state);

/// Percent of a workplace's posts.
int staffing_of(const Rules& rules, const Building& building);

/// Fountains are staffed with no road and no recruiter.
inline bool needs_access(const BuildingType& type) {
  return type.waterwork != Waterwork::fountain;
}

/// Whether a workplace would take workers, were there any.
bool is_hiring(const Rules& rules, const State& state, const Building& building);
int posts_on_offer(const Rules& rules, const State& state);

/// The posts on offer that the workforce cannot fill.
int workers_wanted(const Rules& rules, const State& state);

/// C-LAB-2: one of its walkers has entered this tile.
void gain_access(const Rules& rules, const State& state, Building& building, Point at);
void decay_access(State& state);

/// C-LAB-3: the workers that each sector gets.
ById<Sector, int> share_out(const Rules& rules, const std::vector<Id<Sector>>& ranked,
                            const ById<Sector, int>& posts, int workers);

void assign_workers(const Rules& rules, State& state);

/// By the player's order, or by the charter.
bool is_stopped(const State& state, TypeId type);

}  // namespace limes::city
