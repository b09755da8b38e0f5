#pragma once

#include "city/state/state.hpp"

/// Houses that change their footprints. These invalidate references to buildings, and the caller
/// settles the layout afterwards.
namespace limes::city {

/// C-HOUSE-5: whether the tiles of this square drew the same lot when the map was made.
bool lots_allow_merging(const Rules& rules, const State& state, Rect square);

/// C-HOUSE-4: the north house of the square that has its north tile here, if the four can merge.
std::optional<BuildingId> merger_at(const Rules& rules, const State& state, Point corner);
void merge_square(const Rules& rules, State& state, BuildingId north);

/// C-HOUSE-6: the ground that a house would stand on at its next level. None if there is no room.
std::optional<Rect> site_for_next_level(const Rules& rules, const State& state,
                                        const Building& home);

/// Takes in the houses and gardens on such a site.
void grow_onto(const Rules& rules, State& state, BuildingId id, Rect site);

/// C-HOUSE-7: a house keeps its north square, and each of its other tiles becomes a house.
void split_house(const Rules& rules, State& state, BuildingId id, LevelId level);

void revert_to_plots(const Rules& rules, State& state, BuildingId id);

}  // namespace limes::city
