#include "city/layout/defences.hpp"

#include "city/commands/plans.hpp"
#include "city/layout/circuit.hpp"
#include "city/layout/demolition.hpp"
#include "city/layout/layout.hpp"
#include "city/layout/paths.hpp"
#include "city/layout/title.hpp"
#include "city/state/labels.hpp"

namespace limes::city {
namespace {

/// The empire's walls are the governor's to move, as the town grows.
void grant_work(const Rules& rules, State& state, Form form, Rect site) {
  erect(rules, state, rules.type_of(form), site);
  set_title(state, site, Layer::structure, true);
}

bool has_gate(const Rules& rules, const State& state) {
  const TypeId gate = rules.type_of(Form::gate);
  return std::ranges::find(state.buildings, gate, &Building::type) != state.buildings.end();
}

/// With no road out of the town, a gate faces the entry so that people can still come and go.
void raise_postern(const Rules& rules, State& state, const std::vector<Point>& line) {
  const auto distance = [&](Point at) {
    const Point offset = at - state.land.entry;
    return offset.x * offset.x + offset.y * offset.y;
  };
  std::optional<Point> nearest;
  for (const Point at : line) {
    if (!free_for_defences(state, at)) continue;
    if (!nearest || distance(at) < distance(*nearest)) nearest = at;
  }
  if (!nearest) return;
  grant_work(rules, state, Form::gate, gate_site(rules, state, line, *nearest));
}

/// C-RATE-3 overlooks the loss of what is cheap or meant to be fought over.
bool loss_disturbs_peace(const Rules& rules, const Building& building) {
  if (building.house) return !rules.houses[building.house->level].tent;
  return !rules.ratings.ruins_not_counted.contains(building.type);
}

}  // namespace

void raise_gate(const Rules& rules, State& state, TypeId type, Rect site) {
  for (const Point at : site) {
    clear_ground(rules, state, at);
    set_lot(rules, state, at, {.way = state.lots[at].way});
  }
  add_building(rules, state, type, site);
}

void raise_walls(const Rules& rules, State& state) {
  if (state.keep && !state.circuit) state.circuit = plan_circuit(rules, state, *state.keep);
  if (!state.circuit) return;

  const std::vector<Point> line = tiles_along(state.circuit->start, state.circuit->path);
  for (const Point at : line) {
    if (state.lots[at].way == Way::none || !free_for_defences(state, at)) continue;
    grant_work(rules, state, Form::gate, gate_site(rules, state, line, at));
  }
  if (!has_gate(rules, state)) raise_postern(rules, state, line);
  for (const Point at : line) {
    if (!free_for_defences(state, at) || state.lots[at].cover == Cover::wall) continue;
    grant_work(rules, state, Form::wall, Rect::cell(at));
  }
  settle_layout(rules, state);
}

void ruin(const Rules& rules, State& state, Point at) {
  if (state.keep && state.keep->contains(at)) return;
  const Lot lot = state.lots[at];
  if (const Building* building = state.building_at(at)) {
    if (loss_disturbs_peace(rules, *building)) ++state.ruins_this_year;
    collapse(rules, state, building->id);
  } else if (lot.cover != Cover::none && lot.cover != Cover::fire) {
    if (const auto type = type_on(rules, {.cover = lot.cover})) {
      note_ruin(state, *type, Rect::cell(at));
    }
    set_lot(rules, state, at, {lot.way, lot.way == Way::none ? Cover::rubble : Cover::none});
  }
  settle_layout(rules, state);
}

std::vector<Standing> all_standing(const Rules& rules, const State& state) {
  std::vector<Standing> all;
  for (const Building& building : state.buildings) {
    const BuildingType& type = rules.buildings[building.type];
    const bool flat = type.role == Role::fort_ground || (building.house && !building.inhabited());
    all.push_back({building.footprint, building.type, label_of(rules, building), flat});
  }
  for (const Point at : state.bounds()) {
    const Lot lot = state.lots[at];
    const std::optional<TypeId> cover = type_on(rules, {.cover = lot.cover});
    if (!cover) continue;
    all.push_back({Rect::cell(at), *cover, "building-" + rules.buildings[*cover].key,
                   lot.cover == Cover::garden || lot.way != Way::none});
  }
  return all;
}

}  // namespace limes::city
