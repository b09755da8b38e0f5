#include "city/governor/sites.hpp"

#include "city/commands/siting.hpp"
#include "city/governor/blocks.hpp"
#include "city/governor/fields.hpp"
#include "city/governor/ways.hpp"
#include "city/layout/doors.hpp"
#include "city/layout/layout.hpp"
#include "city/layout/paths.hpp"
#include "city/layout/water.hpp"
#include "city/layout/waterways.hpp"
#include "city/work/depots.hpp"
#include "city/work/fishing.hpp"

namespace limes::city {
namespace {

// In steps along a road.
constexpr int worth_of_own_slot = 6;

constexpr int worth_of_one_served = 4;
constexpr int widest_spread = 14;
constexpr int cost_of_spoiling_soil = 3;

struct Choice {
  std::optional<Rect> site;
  int merit = 0;

  bool is_beaten_by(int rival) const { return !site || rival > merit; }
};

/// Whether the building could stand here, and do its work.
bool is_usable(const Round& round, TypeId id, Rect site) {
  const State& state = round.state;
  const BuildingType& type = round.rules.buildings[id];
  const Rect own_part{site.x, site.y, type.annex ? type.width : site.width,
                      type.annex ? type.height : site.height};
  if (objection_to(round.rules, state, type, own_part)) return false;
  if (!type.on_shore && !round.is_free(site)) return false;
  if (type.needs_pipes) return has_pipes(state, site);
  if (!type.on_shore) return true;
  const Point berth = *berth_of(state, site);
  return type.role == Role::dock ? open_to_the_sea(state, berth)
                                 : nearest_fish(round.rules, state, berth) != nullptr;
}

bool is_unplanned(Round& round, Rect site) {
  if (!round.state.buildable().contains(site)) return false;
  for (const Point at : site) {
    if (round.plat().zone(at) != Zone::none || round.state.lots[at].way != Way::none ||
        round.state.caches.occupant[at] != BuildingId{}) {
      return false;
    }
  }
  return true;
}

int soil_spoilt(const Round& round, const BuildingType& type, Rect site) {
  int soil = 0;
  for (const Point at : site) soil += round.state.land.tiles[at].meadow ? 1 : 0;
  return type.on_meadow ? 0 : soil * cost_of_spoiling_soil;
}

int kinship(const Rules& rules, const Slot& slot, TypeId type) {
  if (slot.type == type) return worth_of_own_slot;
  return rules.buildings[slot.type].menu == rules.buildings[type].menu ? worth_of_own_slot / 2 : 0;
}

/// Buildings that serve the houses are spread among them, and the rest keep close.
int spread_of(const Round& round, TypeId type, Rect site) {
  if (!round.rules.buildings[type].patrol) return 0;
  int nearest = widest_spread;
  for (const BuildingId id : round.state.caches.by_type[type]) {
    nearest = std::min(nearest, steps_between(round.state.buildings[id].footprint, site));
  }
  return nearest;
}

bool place_in_slot(Round& round, TypeId type) {
  round.settle();
  const Point heart = heart_of(round);
  const Grid<std::uint8_t> staffed =
      roads_near(round, home_streets(round), round.rules.governing.longest_commute);
  Choice best;
  for (const Slot& slot : round.plat().slots()) {
    if (round.state.building_at(slot.area.corner()) || !fits(round.rules, slot, type)) continue;
    const int merit = kinship(round.rules, slot, type) + spread_of(round, type, slot.area) -
                      steps_between(slot.area, Rect::cell(heart)) / 2;
    if (!best.is_beaten_by(merit) || !is_usable(round, type, slot.area)) continue;
    const std::optional<Doors> doors = doors_beside(round.state, slot.area);
    if (doors && staffed[doors->exit] != 0) best = {slot.area, merit};
  }
  return best.site && round.build(type, *best.site);
}

bool place_on_open_ground(Round& round, TypeId id) {
  const BuildingType& type = round.rules.buildings[id];
  Rect shape{0, 0, type.width, type.height};
  if (type.annex) {
    shape.width += round.rules.buildings[*type.annex].width;
    shape.height = std::max(shape.height, round.rules.buildings[*type.annex].height);
  }
  const Lines lanes = possible_lanes(round);
  Choice best;
  for (const Point at : lanes.extent().grown_by(shape.width)) {
    const Rect site{at.x, at.y, shape.width, shape.height};
    if (!is_unplanned(round, site) || !is_usable(round, id, site)) continue;
    const std::optional<Point> door = lane_end_beside(lanes, site);
    if (!door) continue;
    // What the neighbours would like stands among them, and the rest well outside.
    const int crowding = type.appeal.value > 0 && !type.on_meadow ? 0 : crowding_at(round, site);
    const int merit = -lanes.cost_to(*door) - crowding - soil_spoilt(round, type, site);
    if (best.is_beaten_by(merit)) best = {site, merit};
  }
  if (!best.site) return false;
  const std::vector<Point> lane = lanes.line_to(*lane_end_beside(lanes, *best.site));
  return round.affords(cost_of_paving(round, lane) + type.cost, id) && pave(round, lane) &&
         round.build(id, {best.site->x, best.site->y, type.width, type.height});
}

/// Along a lane that is all farms, one of them must give way to a prefect or an engineer.
std::optional<Rect> take_from_farm(Round& round, const BuildingType& type,
                                   const Grid<std::uint8_t>& near, Rect needy) {
  if (type.width * type.height > 1) return std::nullopt;
  for (const BuildingId id : all_of_role(round.state, Role::farm)) {
    const Building& farm = round.state.buildings[id];
    const Rect field = farm.footprint;
    if (field == needy || !farm.doors || near[farm.doors->exit] == 0) continue;
    const Point door = farm.doors->exit;
    const Point beside{std::clamp(door.x, field.x, field.right() - 1),
                       std::clamp(door.y, field.y, field.bottom() - 1)};
    if (round.clear(field)) return Rect::cell(beside);
  }
  return std::nullopt;
}

/// What goes where its ground is has no slot in any block.
bool add_quarter_for(Round& round, TypeId id) {
  const BuildingType& type = round.rules.buildings[id];
  if (!round.state.governor.focus) return false;
  if (type.on_meadow) return add_fields(round, id);
  if (type.role == Role::granary || !round.focus.grows) return false;
  return add_block(round, id);
}

}  // namespace

bool place(Round& round, TypeId type) {
  if (!round.has_hands_for(type) || !round.affords(round.rules.buildings[type].cost, type)) {
    return false;
  }
  const bool placed =
      place_in_slot(round, type) || (add_quarter_for(round, type) && place_in_slot(round, type)) ||
      (round.affords(round.rules.buildings[type].cost, type) && place_on_open_ground(round, type));
  round.settle();
  if (!placed && round.purse == Purse::credit) {
    round.wait_for(
        Message("city-governor-no-site").term("building", round.rules.buildings[type].key));
  }
  return placed;
}

bool place_near(Round& round, TypeId id, Rect needy, int steps, const std::vector<Rect>& others) {
  State& state = round.state;
  const BuildingType& type = round.rules.buildings[id];
  std::vector<Point> starts;
  for (const Point at : needy.grown_by(round.rules.walking.reach)) starts.push_back(at);
  const Grid<std::uint8_t> staffed =
      roads_near(round, home_streets(round), round.rules.governing.longest_commute);
  Grid<std::uint8_t> near(state.bounds().width, state.bounds().height);
  Rect area;
  for (const Milepost road : roads_from(round.rules, state, starts, steps)) {
    near[road.at] = staffed[road.at];
    area = covering(area, Rect::cell(road.at).grown_by(type.width));
  }

  Choice best;
  const auto weigh = [&](Rect site, int merit) {
    const std::optional<Doors> doors = doors_beside(state, site);
    if (!doors || near[doors->exit] == 0) return;
    for (const Rect other : others) {
      if (steps_along(other, Rect::cell(doors->exit)) <= steps) merit += worth_of_one_served;
    }
    merit -= steps_between(site, needy);
    if (best.is_beaten_by(merit) && is_usable(round, id, site)) best = {site, merit};
  };
  for (const Slot& slot : round.plat().slots()) {
    if (!area.contains(slot.area.corner()) || state.building_at(slot.area.corner()) ||
        !fits(round.rules, slot, id)) {
      continue;
    }
    weigh(slot.area, kinship(round.rules, slot, id));
  }
  for (const Point at : best.site ? Rect{} : area) {
    const Rect site{at.x, at.y, type.width, type.height};
    if (is_unplanned(round, site)) weigh(site, -soil_spoilt(round, type, site));
  }
  if (!best.site && round.purse == Purse::credit) {
    best.site = take_from_farm(round, type, near, needy);
  }
  const bool placed = best.site && round.build(id, *best.site);
  round.settle();
  return placed;
}

}  // namespace limes::city
