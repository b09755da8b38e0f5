#include "city/commands/siting.hpp"

#include "city/layout/doors.hpp"
#include "city/layout/layout.hpp"
#include "city/layout/waterways.hpp"

namespace limes::city {
namespace {

Objection objection_from_terrain(Terrain terrain) {
  if (can_bear_buildings(terrain)) return std::nullopt;
  if (terrain == Terrain::water) return "city-on-water";
  return terrain == Terrain::rock ? "city-on-rock" : "city-on-slope";
}

/// A road may pass under a gate or an aqueduct, and nothing else shares a tile. A gate may replace
/// a wall.
bool is_taken(const Rules& rules, const State& state, Form form, Point at) {
  const Lot lot = state.lots[at];
  if (const Building* building = state.building_at(at)) {
    return form != Form::road || rules.buildings[building->type].form != Form::gate;
  }
  if (form == Form::gate && (lot.cover == Cover::wall || lot.cover == Cover::none)) return false;
  if (lot.way != Way::none && (form != Form::aqueduct || lot.way != Way::road)) return true;
  if (lot.cover == Cover::aqueduct) return form != Form::road;
  return lot.cover != Cover::none && lot.cover != Cover::rubble;
}

/// A wharf, shipyard or dock may stand out over the water, and a tower stands on a wall.
Objection objection_to_tile(const Rules& rules, const State& state, const BuildingType& type,
                            Point at) {
  if (!state.buildable().contains(at)) return objection_to(rules, state, type.form, at);
  if (type.role == Role::tower) {
    return state.lots[at].cover == Cover::wall ? Objection{} : "city-tower-needs-wall";
  }
  if (type.on_shore && state.land.tiles[at].terrain == Terrain::water) {
    return is_taken(rules, state, type.form, at) ? "city-in-the-way" : Objection{};
  }
  return objection_to(rules, state, type.form, at);
}

Objection objection_from_surroundings(const State& state, Beside needed, Rect site) {
  if (needed == Beside::rock && !touches(state, site, Terrain::rock)) return "city-needs-rock";
  if (needed == Beside::trees && !touches(state, site, Terrain::trees)) return "city-needs-trees";
  if (needed == Beside::water && !touches_water(state, site)) return "city-needs-water";
  return std::nullopt;
}

}  // namespace

Objection objection_to(const Rules& rules, const State& state, Form form, Point at) {
  if (!state.bounds().contains(at)) return "city-off-map";
  if (!state.buildable().contains(at)) return "city-in-margin";
  if (form == Form::plaza) {
    if (state.lots[at] == Lot{.way = Way::road}) return std::nullopt;
    return "city-plaza-needs-road";
  }
  if (form == Form::roadblock) {
    const Lot lot = state.lots[at];
    if (lot.cover == Cover::roadblock) return "city-already-there";
    if (lot.way == Way::none) return "city-roadblock-needs-road";
    return lot.cover != Cover::none || state.building_at(at) ? "city-in-the-way" : Objection{};
  }
  if (const Objection objection = objection_from_terrain(state.land.tiles[at].terrain)) {
    return objection;
  }
  if (state.lots[at].cover == Cover::fire) return "city-on-fire";
  if (is_taken(rules, state, form, at)) return "city-in-the-way";
  if (form != Form::road && (at == state.land.entry || at == state.land.exit)) {
    return "city-blocks-entry";
  }
  return std::nullopt;
}

Objection objection_to(const Rules& rules, const State& state, const BuildingType& type,
                       Rect site) {
  bool fertile = false;
  int afloat = 0;
  for (const Point at : site) {
    if (const Objection objection = objection_to_tile(rules, state, type, at)) return objection;
    const Tile& tile = state.land.tiles[at];
    if (tile.elevation != state.land.tiles[site.corner()].elevation) return "city-on-slope";
    fertile = fertile || tile.meadow;
    if (tile.terrain == Terrain::water) ++afloat;
  }
  if (type.on_shore && (2 * afloat > site.width * site.height || !berth_of(state, site))) {
    return "city-needs-shore";
  }
  if (type.on_meadow && !fertile) return "city-needs-meadow";
  if (type.form == Form::plot && !road_for_house(rules, state, site)) return "city-plot-needs-road";
  return objection_from_surroundings(state, type.beside, site);
}

bool already_runs(const Rules& rules, const State& state, Form form, Point at) {
  if (form == Form::road) {
    return state.lots[at].way != Way::none || state.land.tiles[at].terrain == Terrain::ramp;
  }
  const Building* building = state.building_at(at);
  if (form == Form::wall) {
    if (!building) return state.lots[at].cover == Cover::wall;
    const BuildingType& type = rules.buildings[building->type];
    return type.form == Form::gate || type.role == Role::tower;
  }
  return state.lots[at].cover == Cover::aqueduct ||
         (building && rules.buildings[building->type].waterwork == Waterwork::reservoir);
}

bool needs_clearing(const State& state, Point at) {
  return overgrown(state.land.tiles[at].terrain) || state.lots[at].cover == Cover::rubble;
}

}  // namespace limes::city
