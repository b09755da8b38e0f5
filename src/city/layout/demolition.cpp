#include "city/layout/demolition.hpp"

#include "city/houses/migration.hpp"
#include "city/houses/residents.hpp"
#include "city/layout/layout.hpp"
#include "city/layout/title.hpp"
#include "city/time/calendar.hpp"

namespace limes::city {
namespace {

/// Neither the road under a gate nor the water under a wharf is left in ruins.
bool takes_ruins(const State& state, Point at) {
  return state.lots[at].way == Way::none && state.land.tiles[at].terrain != Terrain::water;
}

/// Gives back who lived there.
Ages pull_down(const Rules& rules, State& state, BuildingId id) {
  Building& building = state.buildings[id];
  Ages residents;
  if (building.house) {
    count_in_census(rules, state, *building.house, -1);
    residents = building.house->residents;
    state.tally.destroyed += units_in(building.house->stock);
  }
  if (building.work) state.tally.destroyed += units_in(building.work->stock);
  const std::optional<BuildingId> annex = building.annex;
  remove_building(rules, state, id);
  if (annex && state.buildings.contains(*annex)) pull_down(rules, state, *annex);
  return residents;
}

}  // namespace

void demolish(const Rules& rules, State& state, BuildingId id) {
  const Point site = state.buildings[id].footprint.corner();
  make_homeless(rules, state, site, pull_down(rules, state, id));
}

void collapse(const Rules& rules, State& state, BuildingId id) {
  const Rect footprint = state.buildings[id].footprint;
  note_ruin(state, state.buildings[id].type, footprint);
  demolish(rules, state, id);
  for (const Point at : footprint) {
    if (takes_ruins(state, at)) set_lot(rules, state, at, {.cover = Cover::rubble});
  }
}

void burn(const Rules& rules, State& state, BuildingId id) {
  const Rect footprint = state.buildings[id].footprint;
  note_ruin(state, state.buildings[id].type, footprint);
  state.tally.died += count_of(pull_down(rules, state, id));
  for (const Point at : footprint) {
    if (!takes_ruins(state, at)) continue;
    const int days = rules.hazards.burns_days + state.random.below(rules.hazards.burns_days_spread);
    set_lot(rules, state, at, {.cover = Cover::fire});
    state.fires.push_back({at, today(rules, state) + days});
  }
}

}  // namespace limes::city
