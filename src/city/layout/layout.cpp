#include "city/layout/layout.hpp"

#include "city/layout/desirability.hpp"
#include "city/layout/doors.hpp"
#include "city/layout/water.hpp"

namespace limes::city {
namespace {

/// Puts a building into the caches, or with `times` −1 takes it out.
void stamp_building(const Rules& rules, State& state, const Building& building, int times) {
  Caches& caches = state.caches;
  const BuildingType& type = rules.buildings[building.type];
  for (const Point at : building.footprint) {
    caches.occupant[at] = times > 0 ? building.id : BuildingId{};
  }
  spread_appeal(state, building.footprint, appeal_of(rules, building), times);
  if (building.work && building.work->flowing) spread_fountain(rules, state, building, times);
  if (type.waterwork != Waterwork::none) caches.waterworks_changed = true;
  if (type.stores_food > 0 && times > 0) caches.stores.push_back(building.id);
  if (type.stores_food > 0 && times < 0) std::erase(caches.stores, building.id);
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

/// C-WALK-1.
Footing work_out_footing(const Rules& rules, const State& state, Point at) {
  const Lot lot = state.lots[at];
  const Terrain terrain = state.land.tiles[at].terrain;
  if (lot.way != Way::none || terrain == Terrain::ramp) return Footing::road;
  if (const Building* building = state.buildings.find(state.caches.occupant[at])) {
    const Point middle = building->footprint.centre();
    const BuildingType& type = rules.buildings[building->type];
    if (type.crossed && (at.x == middle.x || at.y == middle.y)) return Footing::road;
    return type.form == Form::gate ? Footing::open : Footing::blocked;
  }
  if (lot.cover == Cover::garden) return Footing::garden;
  const bool bare = lot.cover == Cover::none || lot.cover == Cover::rubble;
  const bool walkable = terrain == Terrain::open || terrain == Terrain::scrub;
  return bare && walkable ? Footing::open : Footing::blocked;
}

/// True when it changed anywhere.
bool update_footing(const Rules& rules, State& state, Rect area) {
  bool changed = false;
  for (const Point at : area) {
    const Footing footing = work_out_footing(rules, state, at);
    changed = changed || footing != state.caches.footing[at];
    state.caches.footing[at] = footing;
  }
  return changed;
}

void update_frontage(const Rules& rules, State& state, Point at) {
  Caches& caches = state.caches;
  std::int32_t& index = caches.frontage_index[at];
  if (index == 0) {
    index = count_of(caches.frontages);
    caches.frontages.emplace_back();
  }
  std::vector<BuildingId>& served = caches.frontages[index];
  served.clear();
  for (const Point near : Rect::cell(at).grown_by(rules.walking.reach).clipped_to(state.bounds())) {
    const BuildingId id = caches.occupant[near];
    if (id != BuildingId{} && std::ranges::find(served, id) == served.end()) served.push_back(id);
  }
}

void update_frontages(const Rules& rules, State& state, Rect changed) {
  for (const Point at : changed.grown_by(rules.walking.reach).clipped_to(state.bounds())) {
    if (state.caches.footing[at] >= Footing::garden) {
      update_frontage(rules, state, at);
    } else {
      state.caches.frontages[state.caches.frontage_index[at]].clear();
    }
  }
}

void flood_from_entry(State& state) {
  Grid<std::uint8_t>& reachable = state.caches.reachable;
  std::ranges::fill(reachable.cells, 0);
  std::vector<Point> front{state.land.entry};
  reachable[state.land.entry] = 1;
  while (!front.empty()) {
    const Point at = front.back();
    front.pop_back();
    for (const Point step : four_steps) {
      const Point next = at + step;
      if (footing_at(state, next) == Footing::blocked || reachable[next] != 0) continue;
      reachable[next] = 1;
      front.push_back(next);
    }
  }
}

bool any_within(const std::vector<Rect>& areas, Rect of, int distance) {
  return std::ranges::any_of(areas, [&](Rect area) { return steps_between(area, of) <= distance; });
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
  }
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

void settle_layout(const Rules& rules, State& state) {
  Caches& caches = state.caches;
  if (caches.changed.empty()) return;

  bool footing_changed = false;
  for (const Rect area : caches.changed) {
    footing_changed = update_footing(rules, state, area) || footing_changed;
  }
  for (const Rect area : caches.changed) update_frontages(rules, state, area);
  if (footing_changed) {
    caches.known_paths.clear();
    flood_from_entry(state);
  }
  if (caches.waterworks_changed) lay_water(rules, state);

  for (Building& building : state.buildings) {
    const bool near = any_within(caches.changed, building.footprint, rules.housing.road_reach);
    if (near || (footing_changed && building.house)) find_doors(rules, state, building);
    if (near && building.house) building.site_bonus = site_bonus(rules, state, building.footprint);
    std::erase_if(building.route_lists, [&](const RouteList& list) {
      return near || any_within(caches.changed, list.reach, 0);
    });
  }
  caches.changed.clear();
  caches.waterworks_changed = false;
}

void rebuild_layout(const Rules& rules, State& state) {
  Caches& caches = state.caches;
  const Rect bounds = state.bounds();
  caches.occupant = {bounds.width, bounds.height};
  caches.footing = {bounds.width, bounds.height};
  caches.reachable = {bounds.width, bounds.height};
  caches.desirability = {bounds.width, bounds.height};
  caches.water = {bounds.width, bounds.height};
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
  if (lot.way == Way::road) return rules.type_of(Form::road);
  if (lot.way == Way::plaza) return rules.type_of(Form::plaza);
  if (lot.way == Way::bridge) return rules.type_of(Form::bridge);
  return std::nullopt;
}

bool touches_water(const State& state, Rect footprint) {
  for (const Point at : footprint.grown_by(1).clipped_to(state.bounds())) {
    if (state.land.tiles[at].terrain == Terrain::water) return true;
  }
  return false;
}

}  // namespace limes::city
