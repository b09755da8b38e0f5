#include "city/layout/water.hpp"

#include "city/houses/stirring.hpp"
#include "city/layout/layout.hpp"

namespace limes::city {
namespace {

/// Follows water from full reservoirs along aqueducts to others.
class Flow {
 public:
  Flow(const Rules& rules, State& state) : rules_(rules), state_(state) {}

  void fill_from(const Building& reservoir) {
    fill(reservoir);
    while (!front_.empty()) {
      const Point at = front_.back();
      front_.pop_back();
      for (const Point step : four_steps) run_into(at + step, step);
    }
  }

 private:
  void fill(const Building& reservoir) {
    Grid<Water>& water = state_.caches.water;
    for (const Point at : reservoir.footprint) water[at].full = true;
    for (const Point at : water_reach(rules_, state_, reservoir.type, reservoir.footprint)) {
      water[at].pipes = true;
    }
    for (const Point step : four_steps) front_.push_back(middle_of_side(reservoir.footprint, step));
  }

  void run_into(Point at, Point step) {
    if (!state_.bounds().contains(at) || state_.caches.water[at].full) return;
    if (state_.lots[at].cover == Cover::aqueduct) {
      state_.caches.water[at].full = true;
      front_.push_back(at);
      return;
    }
    const Building* met = state_.building_at(at);
    if (!met || rules_.buildings[met->type].waterwork != Waterwork::reservoir) return;
    if (at == middle_of_side(met->footprint, step * -1)) fill(*met);
  }

  const Rules& rules_;
  State& state_;
  std::vector<Point> front_;
};

}  // namespace

Rect water_reach(const Rules& rules, const State& state, TypeId type, Rect footprint) {
  const int reach = rules.buildings[type].water_reach.in(state.climate);
  return footprint.grown_by(reach).clipped_to(state.bounds());
}

void lay_water(const Rules& rules, State& state) {
  for (Water& water : state.caches.water.cells) water = {.fountains = water.fountains};
  stir_all_houses(state);
  Flow flow(rules, state);
  for (const Building& building : state.buildings) {
    const Waterwork kind = rules.buildings[building.type].waterwork;
    if (kind == Waterwork::reservoir && touches_water(state, building.footprint)) {
      flow.fill_from(building);
    }
    if (kind != Waterwork::well) continue;
    for (const Point at : water_reach(rules, state, building.type, building.footprint)) {
      state.caches.water[at].well = true;
    }
  }
}

void spread_fountain(const Rules& rules, State& state, const Building& fountain, int times) {
  stir_houses(state, water_reach(rules, state, fountain.type, fountain.footprint));
  for (const Point at : water_reach(rules, state, fountain.type, fountain.footprint)) {
    std::uint8_t& fountains = state.caches.water[at].fountains;
    fountains = static_cast<std::uint8_t>(fountains + times);
  }
}

void run_fountains(const Rules& rules, State& state) {
  for (Building& building : state.buildings) {
    if (!building.work || rules.buildings[building.type].waterwork != Waterwork::fountain) continue;
    Workplace& work = *building.work;
    const bool flows = work.workers > 0 && state.caches.water[building.footprint.corner()].pipes;
    if (flows == work.flowing) continue;
    work.flowing = flows;
    spread_fountain(rules, state, building, flows ? 1 : -1);
  }
}

bool has_pipes(const State& state, Rect footprint) {
  for (const Point at : footprint) {
    if (state.caches.water[at].pipes) return true;
  }
  return false;
}

int water_in(const State& state, Rect footprint) {
  int best = 0;
  for (const Point at : footprint) {
    const Water water = state.caches.water[at];
    if (water.fountains > 0) return fountain_water;
    if (water.well) best = well_water;
  }
  return best;
}

}  // namespace limes::city
