#pragma once

#include "city/state/state.hpp"

/// Every change to the map goes through here, so that the caches follow it.
namespace limes::city {

/// It invalidates references to other buildings, as does `remove_building`.
Building& add_building(const Rules& rules, State& state, TypeId type, Rect footprint);

/// Whoever and whatever was inside must have been seen to.
void remove_building(const Rules& rules, State& state, BuildingId id);

void resize_building(const Rules& rules, State& state, Building& building, Rect footprint);
void set_lot(const Rules& rules, State& state, Point at, Lot lot);

/// Takes away trees, scrub and rubble.
void clear_ground(const Rules& rules, State& state, Point at);

/// Brings footing, doors, water and routes up to date, after any number of the changes above.
void settle_layout(const Rules& rules, State& state);

void rebuild_layout(const Rules& rules, State& state);

/// The type that a lot's cover is, or else its way.
std::optional<TypeId> type_on(const Rules& rules, Lot lot);

using TypeCounts = ById<BuildingType, int>;

/// A house counts for each tile that it covers.
TypeCounts count_standing(const Rules& rules, const State& state);

/// The buildings that a walker on this tile serves (C-WALK-4), houses first.
inline const std::vector<BuildingId>& frontage_of(const State& state, Point at) {
  return state.caches.frontages[state.caches.frontage_index[at]];
}

inline Footing footing_at(const State& state, Point at) {
  return state.bounds().contains(at) ? state.caches.footing[at] : Footing::blocked;
}

/// Corners count.
bool touches(const State& state, Rect footprint, Terrain terrain);

inline bool touches_water(const State& state, Rect footprint) {
  return touches(state, footprint, Terrain::water);
}

}  // namespace limes::city
