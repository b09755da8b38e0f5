#include "city/governor/blocks.hpp"
#include "city/governor/duties.hpp"
#include "city/houses/residents.hpp"
#include "city/layout/circuit.hpp"
#include "city/layout/defences.hpp"
#include "city/layout/doors.hpp"
#include "city/layout/paths.hpp"
#include "city/time/calendar.hpp"
#include "city/work/depots.hpp"

namespace limes::city {
namespace {

constexpr int least_towers = 2;

/// Towers stand no closer together than this.
constexpr int tower_spacing = 6;

std::vector<Point> line_of(const Circuit& circuit) {
  return tiles_along(circuit.start, circuit.path);
}

/// A line to the east from a tile within the wall crosses it an odd number of times.
bool encloses(const std::vector<Point>& line, Rect block) {
  bool inside = false;
  Point before = line.back();
  for (const Point at : line) {
    if (block.contains(at)) return false;
    if (at.x > block.x && at.y != before.y && std::max(at.y, before.y) == block.y) inside = !inside;
    before = at;
  }
  return inside;
}

bool is_outgrown(Round& round) {
  const std::vector<Point> line = line_of(*round.state.circuit);
  return !std::ranges::all_of(round.plat().blocks(),
                              [&](Rect block) { return encloses(line, block); });
}

void move_wall(Round& round) {
  State& state = round.state;
  const Rect middle = state.keep.value_or(Rect::cell(heart_of(round)));
  const std::optional<Circuit> wider = plan_circuit(round.rules, state, middle);
  if (!wider) return;
  const std::vector<Point> line = line_of(*wider);
  const auto on_line = [&](Rect area) {
    return std::ranges::any_of(line, [&](Point at) { return area.contains(at); });
  };
  for (const Point at : state.circuit ? line_of(*state.circuit) : std::vector<Point>{}) {
    const Building* building = state.building_at(at);
    if (is_fortified(round.rules, state, at) &&
        !on_line(building ? building->footprint : Rect::cell(at))) {
      round.clear(Rect::cell(at));
    }
  }
  state.circuit = wider;
}

/// Takes down what of the governor's own is in the way, unless the town's water runs by it.
bool make_room(Round& round, Point at) {
  const State& state = round.state;
  const Building* building = state.building_at(at);
  const bool movable = building ? round.rules.buildings[building->type].waterwork == Waterwork::none
                                : state.lots[at].cover == Cover::garden;
  return movable && round.clear(Rect::cell(at));
}

void build_gate(Round& round, const std::vector<Point>& line, Point at) {
  const TypeId gate = round.rules.type_of(Form::gate);
  Rect site = gate_site(round.rules, round.state, line, at);
  for (const Point near : Rect::cell(at).grown_by(1).clipped_to(round.state.buildable())) {
    if (site.width > 1) break;
    if (!is_fortified(round.rules, round.state, near) && make_room(round, near)) {
      site = gate_site(round.rules, round.state, line, at);
    }
  }
  if (site.width > 1) round.build(gate, site);
}

void close_gaps(Round& round) {
  const State& state = round.state;
  const std::vector<Point> line = line_of(*state.circuit);
  for (const Point at : line) {
    const Lot lot = state.lots[at];
    if (lot.way == Way::none || is_bridge(lot.way) || lot.cover == Cover::aqueduct) continue;
    if (!state.building_at(at)) build_gate(round, line, at);
  }
  for (const Point at : line) {
    if (is_fortified(round.rules, state, at)) continue;
    if (round.is_free(at) || make_room(round, at)) {
      round.build(round.rules.type_of(Form::wall), Rect::cell(at));
    }
  }
  round.settle();
}

/// On the wall, by a road for its sentries, and as far from the others as it can be.
std::optional<Rect> site_for_tower(Round& round, const BuildingType& type) {
  const State& state = round.state;
  const auto bears_it = [&](Rect site) {
    for (const Point at : site) {
      if (!state.buildable().contains(at) || round.plat().zone(at) != Zone::none) return false;
      const bool own_wall = state.lots[at].cover == Cover::wall && round.may_clear(at);
      if (!own_wall && !round.is_free(at)) return false;
    }
    return doors_beside(state, site).has_value();
  };
  std::optional<Rect> best;
  int widest = tower_spacing - 1;
  for (const Point at : line_of(*state.circuit)) {
    for (const Point shift : Rect{0, 0, type.width, type.height}) {
      const Rect site{at.x - shift.x, at.y - shift.y, type.width, type.height};
      // The first stands over the way in.
      int gap = 2 * longest_side - steps_between(site, Rect::cell(state.land.entry));
      for (const BuildingId id : all_of_role(state, Role::tower)) {
        gap = std::min(gap, steps_between(site, state.buildings[id].footprint));
      }
      if (gap <= widest || !bears_it(site)) continue;
      best = site;
      widest = gap;
    }
  }
  return best;
}

}  // namespace

bool is_threatened(const State& state) {
  return state.circuit || !state.region.invasions.empty();
}

void keep_walls(Round& round) {
  const State& state = round.state;
  const TypeId wall = round.rules.type_of(Form::wall);
  if (!is_threatened(state) || !round.allows(wall)) return;
  if (state.circuit) {
    if (round.focus.grows && is_outgrown(round)) move_wall(round);
  } else {
    const int warned = months_passed(round.rules, state) + round.rules.time.months_per_year;
    const auto is_near = [&](const Invasion& invasion) { return invasion.month <= warned; };
    if (round.focus.grows && std::ranges::any_of(state.region.invasions, is_near)) move_wall(round);
  }
  if (state.circuit) close_gaps(round);
}

void raise_towers(Round& round) {
  const State& state = round.state;
  const std::vector<TypeId> types = allowed_of(round, Role::tower);
  if (!state.circuit || types.empty()) return;
  const TypeId tower = *std::ranges::min_element(
      types, {}, [&](TypeId type) { return round.rules.buildings[type].width; });
  const BuildingType& type = round.rules.buildings[tower];
  const int wanted = least_towers + round.weighed(population(state), Interest::defence) /
                                        round.rules.governing.people_per_tower;
  while (count_of(all_of_role(state, Role::tower)) < wanted) {
    if (!round.has_hands_for(tower) || !round.affords(type.cost, tower)) break;
    const std::optional<Rect> site = site_for_tower(round, type);
    if (!site || !build_on_wall(round, tower, *site)) break;
  }
  round.settle();
}

bool build_on_wall(Round& round, TypeId tower, Rect site) {
  for (const Point at : site) {
    if (round.is_free(at)) round.build(round.rules.type_of(Form::wall), Rect::cell(at));
  }
  return round.build(tower, site);
}

}  // namespace limes::city
