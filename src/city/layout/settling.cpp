#include "city/layout/desirability.hpp"
#include "city/layout/doors.hpp"
#include "city/layout/layout.hpp"
#include "city/layout/reach.hpp"
#include "city/layout/water.hpp"
#include "city/layout/waterways.hpp"
#include "city/work/surveys.hpp"

/// The cost of settling follows the size of the change, and not that of the town.
namespace limes::city {
namespace {

Footing footing_in(const BuildingType& type, Rect footprint, Point at) {
  const Point middle = footprint.centre();
  if (type.crossed && (at.x == middle.x || at.y == middle.y)) return Footing::road;
  if (type.role == Role::warehouse && at == footprint.corner()) return Footing::road;
  if (type.role == Role::fort_ground) return Footing::garden;
  return type.form == Form::gate ? Footing::open : Footing::blocked;
}

/// C-WALK-1.
Footing work_out_footing(const Rules& rules, const State& state, Point at) {
  const Lot lot = state.lots[at];
  const Terrain terrain = state.land.tiles[at].terrain;
  if (lot.way != Way::none || terrain == Terrain::ramp) return Footing::road;
  if (const Building* building = state.buildings.find(state.caches.occupant[at])) {
    return footing_in(rules.buildings[building->type], building->footprint, at);
  }
  if (lot.cover == Cover::garden) return Footing::garden;
  if (lot.cover == Cover::rubble && rules.walking.rubble_is_passable) return Footing::garden;
  const bool bare = lot.cover == Cover::none || lot.cover == Cover::rubble;
  const bool walkable = terrain == Terrain::open || terrain == Terrain::scrub;
  return bare && walkable ? Footing::open : Footing::blocked;
}

bool overlap(Rect a, Rect b) {
  return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

/// What a change has done that reaches beyond its own tiles.
struct Upheaval {
  Footing least = Footing::road;  ///< Paths on footings above the least, up to the most, are void.
  Footing most = Footing::blocked;
  std::optional<Rect> area;  ///< Round all the tiles whose footing has changed.
  bool reach = false;
  bool waters = false;
};

void update_footing(const Rules& rules, State& state, Point at, Upheaval& upheaval) {
  if (!upheaval.waters) {
    upheaval.waters = is_navigable(state, at) != (body_of_water(state, at) != 0);
  }
  const Footing now = work_out_footing(rules, state, at);
  const Footing before = std::exchange(state.caches.footing[at], now);
  if (now == before) return;
  upheaval.area = covering(upheaval.area.value_or(Rect::cell(at)), Rect::cell(at));
  upheaval.least = std::min({upheaval.least, before, now});
  upheaval.most = std::max({upheaval.most, before, now});
  if (!upheaval.reach && std::min(before, now) == Footing::blocked) {
    upheaval.reach = !mend_reach(state, at);
  }
}

void forget_ways(State& state, const Upheaval& upheaval) {
  Caches& caches = state.caches;
  for (const Footing footing : {Footing::open, Footing::garden, Footing::road}) {
    if (footing <= upheaval.least || footing > upheaval.most) continue;
    forget_paths_through(caches.paths_on(footing), *upheaval.area);
    forget_surveys_through(state, footing, *upheaval.area);
  }
  if (upheaval.waters) caches.paths_on(Footing::afloat).clear();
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
  std::ptrdiff_t houses = 0;
  for (const Point near : Rect::cell(at).grown_by(rules.walking.reach).clipped_to(state.bounds())) {
    const BuildingId id = caches.occupant[near];
    if (id == BuildingId{} || std::ranges::find(served, id) != served.end()) continue;
    // Houses come first, since most walkers stop at the first thing that is not one.
    served.insert(state.buildings[id].house ? served.begin() + houses++ : served.end(), id);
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

std::vector<BuildingId> buildings_near(const State& state, const std::vector<Rect>& areas,
                                       int distance) {
  std::vector<BuildingId> near;
  for (const Rect area : areas) {
    for (const Point at : area.grown_by(distance).clipped_to(state.bounds())) {
      const BuildingId id = state.caches.occupant[at];
      if (id != BuildingId{} && (near.empty() || near.back() != id)) near.push_back(id);
    }
  }
  std::ranges::sort(near);
  near.erase(std::unique(near.begin(), near.end()), near.end());
  return near;
}

void update_buildings(const Rules& rules, State& state, bool reach_changed) {
  const std::vector<Rect>& changed = state.caches.changed;
  for (const BuildingId id : buildings_near(state, changed, rules.housing.road_reach)) {
    Building& building = state.buildings[id];
    find_doors(rules, state, building);
    building.route_lists.clear();
    if (!building.house) continue;
    building.site_bonus = site_bonus(rules, state, building.footprint);
    building.house->stir();
  }
  if (reach_changed) {
    for (const BuildingId id : state.caches.houses) find_doors(rules, state, state.buildings[id]);
  }
  Rect whole = changed.front();
  for (const Rect area : changed) whole = covering(whole, area);
  for (const BuildingId id : state.caches.workplaces) {
    Building& building = state.buildings[id];
    const auto is_apart = [&](const RouteList& list) { return !overlap(whole, list.reach); };
    if (std::ranges::all_of(building.route_lists, is_apart)) continue;
    std::erase_if(building.route_lists, [&](const RouteList& list) {
      const int farthest = list.limit + rules.walking.head_start + 2 * rules.walking.reach;
      return std::ranges::any_of(changed, [&](Rect area) {
        return overlap(area, list.reach) &&
               (!building.doors || steps_along(area, Rect::cell(building.doors->exit)) <= farthest);
      });
    });
  }
}

}  // namespace

void settle_layout(const Rules& rules, State& state) {
  Caches& caches = state.caches;
  if (caches.changed.empty()) return;

  Upheaval upheaval{.reach = caches.reachable[state.land.entry] == 0};
  for (const Rect area : caches.changed) {
    for (const Point at : area) update_footing(rules, state, at, upheaval);
  }
  forget_ways(state, upheaval);
  for (const Rect area : caches.changed) update_frontages(rules, state, area);
  if (upheaval.reach) flood_from_entry(state);
  if (upheaval.waters) chart_waters(state);
  if (caches.waterworks_changed) lay_water(rules, state);
  if (rules.walking.clockwise_doors &&
      (upheaval.most == Footing::road || caches.network_sizes.cells.empty())) {
    measure_networks(rules, state);
  }
  update_buildings(rules, state, upheaval.reach);
  caches.may_be_stranded = true;
  caches.changed.clear();
  caches.waterworks_changed = false;
}

}  // namespace limes::city
