#include "city/commands/plans.hpp"

#include "city/commands/siting.hpp"
#include "city/government/finance.hpp"
#include "city/layout/defences.hpp"
#include "city/layout/demolition.hpp"
#include "city/layout/layout.hpp"
#include "city/layout/paths.hpp"
#include "city/layout/title.hpp"
#include "city/work/depots.hpp"

namespace limes::city {
namespace {

Plan refused(std::string_view why, std::vector<Rect> tried = {}) {
  return {.pieces = std::move(tried), .refusal = Message(why)};
}

Plan plan_one(const Rules& rules, const State& state, const BuildingType& type,
              const Build& build) {
  Rect site{build.to.x, build.to.y, type.width, type.height};
  if (build.turned) std::swap(site.width, site.height);
  Plan plan{{site}};
  Objection objection = objection_to(rules, state, type, site);
  if (type.annex) {
    const BuildingType& annex = rules.buildings[*type.annex];
    const Point corner = build.turned ? Point{site.x, site.bottom()} : Point{site.right(), site.y};
    plan.pieces.push_back({corner.x, corner.y, annex.width, annex.height});
    if (!objection) objection = objection_to(rules, state, annex, plan.pieces.back());
  }
  if (objection) plan.refusal = Message(*objection);
  return plan;
}

Plan plan_block(const Rules& rules, const State& state, const BuildingType& type,
                const Build& drag) {
  Plan plan;
  for (const Point at : Rect::spanning(drag.from, drag.to)) {
    if (!objection_to(rules, state, type, Rect::cell(at))) plan.pieces.push_back(Rect::cell(at));
  }
  return plan.pieces.empty() ? plan_one(rules, state, type, drag) : plan;
}

/// With one bend where that is possible, the longer leg first; otherwise round what is in the way.
template <class CanRun>
std::optional<std::vector<Point>> find_line(Rect bounds, Point from, Point to, CanRun can_run) {
  std::array<Point, 2> bends{{{to.x, from.y}, {from.x, to.y}}};
  if (magnitude(to.y - from.y) > magnitude(to.x - from.x)) std::swap(bends[0], bends[1]);
  for (const Point bend : bends) {
    std::vector<Point> tiles = tiles_through({from, bend, to});
    if (std::ranges::all_of(tiles, can_run)) return tiles;
  }
  Scratch scratch;
  const auto path =
      shortest_path(scratch, bounds, from, can_run, [&](Point at) { return at == to; });
  if (!path) return std::nullopt;
  return tiles_along(from, *path);
}

Plan plan_line(const Rules& rules, const State& state, Form form, const Build& drag) {
  const auto can_run = [&](Point at) {
    return already_runs(rules, state, form, at) || !objection_to(rules, state, form, at);
  };
  for (const Point end : {drag.from, drag.to}) {
    if (!can_run(end)) return refused(*objection_to(rules, state, form, end), {Rect::cell(end)});
  }
  const auto line = find_line(state.bounds(), drag.from, drag.to, can_run);
  if (!line) return refused("city-no-way-through", {Rect::cell(drag.from), Rect::cell(drag.to)});

  Plan plan;
  for (const Point at : *line) {
    if (!already_runs(rules, state, form, at)) plan.pieces.push_back(Rect::cell(at));
  }
  return plan.pieces.empty() ? refused("city-already-there") : plan;
}

/// The water between two banks along one axis, if both are within the town and can take a road.
std::optional<Rect> span_over(const Rules& rules, const State& state, Point at, Point axis) {
  const auto is_open_water = [&](Point tile) {
    return state.buildable().contains(tile) && state.land.tiles[tile].terrain == Terrain::water &&
           state.lots[tile].way == Way::none && !state.building_at(tile);
  };
  std::array<Point, 2> ends{at, at};
  for (const int side : {0, 1}) {
    const Point step = axis * (side == 0 ? -1 : 1);
    while (is_open_water(ends[side] + step)) ends[side] = ends[side] + step;
    const Point bank = ends[side] + step;
    const bool has_road = state.bounds().contains(bank) && state.lots[bank].way != Way::none;
    if (!has_road && objection_to(rules, state, Form::road, bank)) return std::nullopt;
  }
  return Rect::spanning(ends[0], ends[1]);
}

Plan plan_bridge(const Rules& rules, const State& state, Point at) {
  if (!state.buildable().contains(at)) return refused("city-in-margin", {Rect::cell(at)});
  if (state.land.tiles[at].terrain != Terrain::water) {
    return refused("city-bridge-needs-water", {Rect::cell(at)});
  }
  if (state.lots[at].way != Way::none) return refused("city-already-there");
  if (state.building_at(at)) return refused("city-in-the-way", {Rect::cell(at)});

  const auto length = [](Rect span) { return span.width * span.height; };
  std::optional<Rect> shortest;
  for (const Point axis : {Point{1, 0}, Point{0, 1}}) {
    const std::optional<Rect> span = span_over(rules, state, at, axis);
    if (span && (!shortest || length(*span) < length(*shortest))) shortest = span;
  }
  if (!shortest || length(*shortest) > rules.layout.longest_bridge) {
    return refused("city-bridge-needs-banks", {Rect::cell(at)});
  }
  Plan plan;
  for (const Point tile : *shortest) plan.pieces.push_back(Rect::cell(tile));
  return plan;
}

Plan plan_pieces(const Rules& rules, const State& state, const Build& build) {
  const BuildingType& type = rules.buildings[build.building];
  switch (type.form) {
    case Form::road:
    case Form::aqueduct:
    case Form::wall: return plan_line(rules, state, type.form, build);
    case Form::plot:
    case Form::plaza:
    case Form::garden: return plan_block(rules, state, type, build);
    case Form::bridge:
    case Form::ship_bridge: return plan_bridge(rules, state, build.to);
    default: return plan_one(rules, state, type, build);
  }
}

/// Why the town may not have one more of these, wherever it went.
std::optional<Message> bar_to(const Rules& rules, const State& state, TypeId id) {
  const BuildingType& type = rules.buildings[id];
  if (state.charter.withheld.contains(id)) return Message("city-withheld");
  if (type.unique && !state.caches.by_type[id].empty()) return Message("city-only-one");
  if (type.role == Role::fort && count_of(all_of_role(state, Role::fort)) >= rules.war.most_forts) {
    return Message("city-too-many-forts").number("most", rules.war.most_forts);
  }
  if (loads_in_warehouses(rules, state, rules.supply.marble) < type.needs_marble) {
    return Message("city-needs-marble").number("loads", type.needs_marble);
  }
  return std::nullopt;
}

bool can_be_razed(const State& state, Point at) {
  if (state.keep && (state.keep->contains(at) || at == doorstep_of(*state.keep))) return false;
  const Lot lot = state.lots[at];
  if (lot.cover == Cover::fire) return false;
  return lot != Lot{} || state.building_at(at) || overgrown(state.land.tiles[at].terrain);
}

}  // namespace

Plan plan_of(const Rules& rules, const State& state, const Build& build) {
  if (!rules.buildings.contains(build.building) || !rules.buildings[build.building].menu) {
    return refused("city-unknown-building");
  }
  if (!state.bounds().contains(build.from) || !state.bounds().contains(build.to)) {
    return refused("city-off-map");
  }
  Plan plan = plan_pieces(rules, state, build);
  if (auto bar = bar_to(rules, state, build.building)) plan.refusal = std::move(bar);
  if (plan.refusal) return plan;

  const BuildingType& type = rules.buildings[build.building];
  plan.cost = type.cost * (type.annex ? 1 : count_of(plan.pieces));
  for (const Rect piece : plan.pieces) {
    for (const Point at : piece) {
      if (needs_clearing(state, at)) plan.cost += rules.layout.clearing_cost;
    }
  }
  if (!can_spend(rules, state)) plan.refusal = Message("city-no-credit");
  return plan;
}

Plan plan_of(const Rules& rules, const State& state, const ClearLand& clearing) {
  if (!state.bounds().contains(clearing.from) || !state.bounds().contains(clearing.to)) {
    return refused("city-off-map");
  }
  const Rect block = Rect::spanning(clearing.from, clearing.to).clipped_to(state.buildable());
  Plan plan;
  for (const Point at : block) {
    if (!can_be_razed(state, at)) continue;
    const Building* building = state.building_at(at);
    const Rect piece = building ? building->footprint : Rect::cell(at);
    if (at != piece.clipped_to(block).corner()) continue;
    plan.pieces.push_back(piece);
    if (!building || !building->annex) continue;
    const Rect annex = state.buildings[*building->annex].footprint;
    if (steps_between(annex, block) > 0) plan.pieces.push_back(annex);
  }
  for (const Rect piece : plan.pieces) {
    plan.cost += rules.layout.clearing_cost * piece.width * piece.height;
  }
  if (plan.pieces.empty()) return refused("city-nothing-to-clear");
  if (!can_spend(rules, state)) plan.refusal = Message("city-no-credit");
  return plan;
}

void carry_out(const Rules& rules, State& state, const Build& build, const Plan& plan) {
  const BuildingType& type = rules.buildings[build.building];
  state.finance.this_year.building += plan.cost;
  if (type.needs_marble > 0) {
    take_from_warehouses(rules, state, rules.supply.marble, type.needs_marble);
  }
  if (!type.annex) {
    for (const Rect piece : plan.pieces) erect(rules, state, build.building, piece);
    return;
  }
  erect(rules, state, build.building, plan.pieces.front());
  erect(rules, state, *type.annex, plan.pieces.back());
  const BuildingId main = state.caches.occupant[plan.pieces.front().corner()];
  const BuildingId annex = state.caches.occupant[plan.pieces.back().corner()];
  state.buildings[main].annex = annex;
  state.buildings[annex].annex = main;
}

void carry_out(const Rules& rules, State& state, const Plan& clearing) {
  for (const Rect piece : clearing.pieces) raze(rules, state, piece);
  state.finance.this_year.building += clearing.cost;
}

void erect(const Rules& rules, State& state, TypeId type, Rect piece) {
  forget_ruins(state, piece);
  set_title(state, piece, layer_of(rules.buildings[type].form), false);
  for (const Point at : piece) {
    clear_ground(rules, state, at);
    if (rules.buildings[type].role == Role::tower) set_lot(rules, state, at, {});
  }
  Lot lot = state.lots[piece.corner()];
  switch (rules.buildings[type].form) {
    case Form::road: lot.way = Way::road; break;
    case Form::plaza: lot.way = Way::plaza; break;
    case Form::bridge: lot.way = Way::bridge; break;
    case Form::ship_bridge: lot.way = Way::ship_bridge; break;
    case Form::roadblock: lot.cover = Cover::roadblock; break;
    case Form::garden: lot.cover = Cover::garden; break;
    case Form::aqueduct: lot.cover = Cover::aqueduct; break;
    case Form::wall: lot.cover = Cover::wall; break;
    case Form::gate: return raise_gate(rules, state, type, piece);
    default: add_building(rules, state, type, piece);
  }
  set_lot(rules, state, piece.corner(), lot);
}

void raze(const Rules& rules, State& state, Rect piece) {
  forget_ruins(state, piece);
  const Point at = piece.corner();
  if (const Building* building = state.building_at(at)) return demolish(rules, state, building->id);
  clear_ground(rules, state, at);
  const Lot lot = state.lots[at];
  set_lot(rules, state, at, lot.cover == Cover::roadblock ? Lot{lot.way} : Lot{});
}

}  // namespace limes::city
