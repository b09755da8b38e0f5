#include "city/layout/desirability.hpp"

#include "city/houses/stirring.hpp"
#include "city/layout/layout.hpp"

namespace limes::city {

const Appeal& appeal_of(const Rules& rules, const Building& building) {
  if (building.house) return rules.houses[building.house->level].appeal;
  return rules.buildings[building.type].appeal;
}

void spread_appeal(State& state, Rect source, const Appeal& appeal, int times) {
  if (appeal.range > 0) stir_houses(state, source.grown_by(appeal.range));
  for (const Point at : source.grown_by(appeal.range).clipped_to(state.bounds())) {
    const int distance = steps_between(source, Rect::cell(at));
    if (distance == 0) continue;
    // The sum is kept unclamped, so that a source can be taken away again.
    std::int16_t& sum = state.caches.desirability[at];
    sum = static_cast<std::int16_t>(sum + times * appeal.at(distance));
  }
}

int desirability_at(const State& state, Point at) {
  return std::clamp<int>(state.caches.desirability[at], -100, 100);
}

int site_bonus(const Rules& rules, const State& state, Rect footprint) {
  const int elevation = state.land.tiles[footprint.corner()].elevation;
  const int for_water = touches_water(state, footprint) ? rules.layout.waterside_bonus : 0;
  return for_water + band_value(rules.layout.height_bonus, elevation);
}

int desirability_of(const State& state, const Building& home) {
  int best = -100;
  for (const Point at : home.footprint) best = std::max(best, desirability_at(state, at));
  return best + home.site_bonus;
}

}  // namespace limes::city
