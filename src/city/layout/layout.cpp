#include "city/layout/layout.hpp"

#include "city/layout/desirability.hpp"
#include "city/layout/water.hpp"
#include "city/work/depots.hpp"

namespace limes::city {
namespace {

void spread_building_appeal(const Rules& rules, State& state, const Building& building, int times) {
  const Rect site = building.footprint;
  const Appeal& appeal = appeal_of(rules, building);
  switch (rules.buildings[building.type].appeal_from) {
    case AppealFrom::whole: return spread_appeal(state, site, appeal, times);
    case AppealFrom::north_tile:
      return spread_appeal(state, Rect::cell(site.corner()), appeal, times);
    case AppealFrom::squares: break;
  }
  const int side = std::min(site.width, site.height);
  for (const Point part : Rect{0, 0, site.width / side, site.height / side}) {
    spread_appeal(state, {site.x + part.x * side, site.y + part.y * side, side, side}, appeal,
                  times);
  }
}

/// Puts a building into the caches, or with `times` −1 takes it out.
void stamp_building(const Rules& rules, State& state, const Building& building, int times) {
  Caches& caches = state.caches;
  const BuildingType& type = rules.buildings[building.type];
  for (const Point at : building.footprint) {
    caches.occupant[at] = times > 0 ? building.id : BuildingId{};
  }
  spread_building_appeal(rules, state, building, times);
  if (building.work && building.work->flowing) spread_fountain(rules, state, building, times);
  if (type.waterwork != Waterwork::none) caches.waterworks_changed = true;
  enrol(rules, state, building, times);
  caches.changed.push_back(building.footprint);
}

void list_building(Caches& caches, const Building& building) {
  caches.by_type[building.type].push_back(building.id);
  if (building.house) caches.houses.push_back(building.id);
  if (building.work) caches.workplaces.push_back(building.id);
}

void unlist_building(Caches& caches, const Building& building) {
  std::erase(caches.by_type[building.type], building.id);
  std::erase(building.house ? caches.houses : caches.workplaces, building.id);
}

void stamp_lot(const Rules& rules, State& state, Point at, int times) {
  const Lot lot = state.lots[at];
  if (lot.cover == Cover::aqueduct) state.caches.waterworks_changed = true;
  if (lot.cover == Cover::rubble) spread_appeal(state, Rect::cell(at), rules.layout.rubble, times);
  if (const auto type = type_on(rules, lot)) {
    spread_appeal(state, Rect::cell(at), rules.buildings[*type].appeal, times);
  }
}

}  // namespace

Building& add_building(const Rules& rules, State& state, TypeId type, Rect footprint) {
  Building& building = state.buildings.add({.type = type, .footprint = footprint});
  if (rules.buildings[type].form == Form::plot) {
    House& house = building.house.emplace();
    house.stock.resize(rules.goods.size());
    house.served_until.resize(rules.services.size());
    const int base = rules.difficulties[state.difficulty].sentiment;
    house.sentiment = std::min(100, base + rules.sentiment.newcomer_bonus);
  }
  if (rules.buildings[type].posts > 0) {
    Workplace& work = building.work.emplace();
    work.stock.resize(rules.goods.size());
    work.orders.resize(rules.goods.size());
    work.show_until.resize(rules.shows.size());
    if (rules.buildings[type].role == Role::market) work.demand.emplace(rules.goods.size());
  }
  if (rules.buildings[type].quarters) building.garrison = Garrison{};
  list_building(state.caches, building);
  stamp_building(rules, state, building, 1);
  return building;
}

void remove_building(const Rules& rules, State& state, BuildingId id) {
  stamp_building(rules, state, state.buildings[id], -1);
  unlist_building(state.caches, state.buildings[id]);
  state.buildings.remove(id);
}

void resize_building(const Rules& rules, State& state, Building& building, Rect footprint) {
  stamp_building(rules, state, building, -1);
  building.footprint = footprint;
  stamp_building(rules, state, building, 1);
}

void set_lot(const Rules& rules, State& state, Point at, Lot lot) {
  if (state.lots[at] == lot) return;
  stamp_lot(rules, state, at, -1);
  state.lots[at] = lot;
  stamp_lot(rules, state, at, 1);
  state.caches.changed.push_back(Rect::cell(at));
}

void clear_ground(const Rules& rules, State& state, Point at) {
  if (state.lots[at].cover == Cover::rubble) set_lot(rules, state, at, {});
  Terrain& terrain = state.land.tiles[at].terrain;
  if (!overgrown(terrain)) return;
  terrain = Terrain::open;
  state.caches.changed.push_back(Rect::cell(at));
}

void rebuild_layout(const Rules& rules, State& state) {
  Caches& caches = state.caches;
  const Rect bounds = state.bounds();
  caches.occupant = {bounds.width, bounds.height};
  caches.footing = {bounds.width, bounds.height};
  caches.reachable = {bounds.width, bounds.height};
  caches.desirability = {bounds.width, bounds.height};
  caches.water = {bounds.width, bounds.height};
  caches.waters = {bounds.width, bounds.height};
  caches.seas = {false};
  caches.frontage_index = {bounds.width, bounds.height};
  caches.frontages = {{}};

  caches.by_type.resize(rules.buildings.size());
  for (const Building& building : state.buildings) {
    list_building(caches, building);
    stamp_building(rules, state, building, 1);
  }
  for (const Point at : bounds) {
    if (state.lots[at] != Lot{}) stamp_lot(rules, state, at, 1);
  }
  caches.changed = {bounds};
  settle_layout(rules, state);
}

std::optional<TypeId> type_on(const Rules& rules, Lot lot) {
  if (lot.cover == Cover::garden) return rules.type_of(Form::garden);
  if (lot.cover == Cover::aqueduct) return rules.type_of(Form::aqueduct);
  if (lot.cover == Cover::wall) return rules.type_of(Form::wall);
  if (lot.cover == Cover::roadblock) return rules.type_of(Form::roadblock);
  if (lot.way == Way::ship_bridge) return rules.type_of(Form::ship_bridge);
  if (lot.way == Way::road) return rules.type_of(Form::road);
  if (lot.way == Way::plaza) return rules.type_of(Form::plaza);
  if (lot.way == Way::bridge) return rules.type_of(Form::bridge);
  return std::nullopt;
}

bool touches(const State& state, Rect footprint, Terrain terrain) {
  for (const Point at : footprint.grown_by(1).clipped_to(state.bounds())) {
    if (state.land.tiles[at].terrain == terrain && !footprint.contains(at)) return true;
  }
  return false;
}

TypeCounts count_standing(const Rules& rules, const State& state) {
  TypeCounts counts(rules.buildings.size());
  for (const Building& building : state.buildings) {
    const Rect site = building.footprint;
    counts[building.type] += building.house ? site.width * site.height : 1;
  }
  for (const Lot lot : state.lots.cells) {
    if (lot == Lot{}) continue;
    if (const std::optional<TypeId> type = type_on(rules, lot)) ++counts[*type];
  }
  return counts;
}

}  // namespace limes::city
