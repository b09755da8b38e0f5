#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// Where those who come out of a house stand.
Point street_before(const Building& home);

/// C-BUILD-2: removes the houses that have gone too long without a way to the entry.
void abandon_stranded_houses(const Rules& rules, State& state);

/// C-HOUSE-8.
void evict_overcrowded(const Rules& rules, State& state);

/// C-MOOD-2, 3, and the charter's cap.
void migrate(const Rules& rules, State& state);

/// Those who would come in a day if the houses had room, or below 0, those who go.
int daily_migration(const Rules& rules, const State& state);

/// Takes people away for good, one from each house in turn. The town must have so many.
void conscript(const Rules& rules, State& state, int men);

/// Puts people on the street, to look for the nearest house with room.
void make_homeless(const Rules& rules, State& state, Point at, Ages party);

void end_search_for_home(const Rules& rules, State& state, Walker& walker);
void leave_town(const Rules& rules, State& state, Walker& walker);

}  // namespace limes::city
