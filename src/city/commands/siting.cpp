#include "city/commands/siting.hpp"

#include "city/layout/doors.hpp"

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

}  // namespace

Objection objection_to(const Rules& rules, const State& state, Form form, Point at) {
  if (!state.bounds().contains(at)) return "city-off-map";
  if (!state.buildable().contains(at)) return "city-in-margin";
  if (form == Form::plaza) {
    if (state.lots[at] == Lot{.way = Way::road}) return std::nullopt;
    return "city-plaza-needs-road";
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
  for (const Point at : site) {
    if (const Objection objection = objection_to(rules, state, type.form, at)) return objection;
    const Tile& tile = state.land.tiles[at];
    if (tile.elevation != state.land.tiles[site.corner()].elevation) return "city-on-slope";
    fertile = fertile || tile.meadow;
  }
  if (type.on_meadow && !fertile) return "city-needs-meadow";
  if (type.form == Form::plot && !road_for_house(rules, state, site)) return "city-plot-needs-road";
  return std::nullopt;
}

bool already_runs(const Rules& rules, const State& state, Form form, Point at) {
  if (form == Form::road) {
    return state.lots[at].way != Way::none || state.land.tiles[at].terrain == Terrain::ramp;
  }
  const Building* building = state.building_at(at);
  if (form == Form::wall) {
    return state.lots[at].cover == Cover::wall ||
           (building && rules.buildings[building->type].form == Form::gate);
  }
  return state.lots[at].cover == Cover::aqueduct ||
         (building && rules.buildings[building->type].waterwork == Waterwork::reservoir);
}

bool needs_clearing(const State& state, Point at) {
  return overgrown(state.land.tiles[at].terrain) || state.lots[at].cover == Cover::rubble;
}

}  // namespace limes::city
