#include "city/view/overlays.hpp"

#include "city/hazards/risks.hpp"
#include "city/houses/needs.hpp"
#include "city/layout/desirability.hpp"
#include "city/layout/water.hpp"
#include "city/time/calendar.hpp"
#include "city/view/inspection.hpp"
#include "city/view/troubles.hpp"
#include "city/work/markets.hpp"

namespace limes::city {
namespace {

constexpr int does_not_apply = -1;

int percent_left(const Rules& rules, const State& state, int until, int lasts) {
  return divide_up(100 * std::clamp(until - today(rules, state), 0, lasts), lasts);
}

int larder_percent(const Rules& rules, const House& house) {
  const int full = full_larder(rules, house);
  if (full == 0) return does_not_apply;
  int most = 0;
  for (const GoodId good : rules.goods.ids()) {
    if (rules.goods[good].food) most = std::max(most, house.stock[good]);
  }
  return std::min(100, percent(most, full));
}

/// Of each need, the most that any level asks.
Amounts most_asked(const Rules& rules) {
  Amounts most;
  for (const LevelId level : rules.houses.ids()) {
    const Amounts asked = asked_to_stay(rules, {.level = level});
    for (std::size_t index = 0; index < Amounts::count; ++index) {
      const auto need = static_cast<Need>(index);
      most[need] = std::max(most[need], asked[need]);
    }
  }
  return most;
}

int problem_of(const Rules& rules, const State& state, const Building& building) {
  if (trouble_of(rules, state, building)) return 100;
  return building.inhabited() && building.house->failing_days > 0 ? 50 : does_not_apply;
}

int house_value(const Rules& rules, const State& state, const Commons& commons, const Amounts& most,
                const OverlayQuery& query, const Building& home) {
  const House& house = *home.house;
  const auto of_need = [&](Need need) {
    return std::min(100, percent(supplies_of(rules, state, commons, home)[need], most[need]));
  };
  const int content = rules.crime.content_from;
  switch (query.overlay) {
    case Overlay::food: return larder_percent(rules, house);
    case Overlay::crime: return percent(std::max(0, content - house.sentiment), content);
    case Overlay::tax:
      return percent_left(rules, state, house.registered_until, rules.finance.registered_days);
    case Overlay::entertainment: return of_need(Need::entertainment);
    case Overlay::education: return of_need(Need::education);
    case Overlay::medicine: return of_need(Need::medicine);
    case Overlay::gods: return of_need(Need::gods);
    case Overlay::service:
      return percent_left(rules, state, house.served_until[*query.service],
                          rules.housing.service_days);
    default: return does_not_apply;
  }
}

int building_value(const Rules& rules, const State& state, const Commons& commons,
                   const Amounts& most, const OverlayQuery& query, const Building& building) {
  if (query.overlay == Overlay::problems) return problem_of(rules, state, building);
  if (query.overlay == Overlay::fire || query.overlay == Overlay::damage) {
    if (!at_risk(rules, building)) return does_not_apply;
    const Risks risks = risks_of(rules, building);
    return query.overlay == Overlay::fire ? risks.fire : risks.damage;
  }
  return building.inhabited() ? house_value(rules, state, commons, most, query, building)
                              : does_not_apply;
}

int water_value(const State& state, Point at) {
  const int water = water_in(state, Rect::cell(at));
  return water > 0 ? water + 1 : static_cast<int>(state.caches.water[at].pipes);
}

}  // namespace

OverlayMap overlay_map(const Rules& rules, const State& state, const OverlayQuery& query) {
  Grid<int> values(state.lots.width, state.lots.height, does_not_apply);
  if (query.overlay == Overlay::desirability) {
    for (const Point at : state.bounds()) values[at] = desirability_at(state, at);
  } else if (query.overlay == Overlay::water) {
    for (const Point at : state.bounds()) values[at] = water_value(state, at);
  } else {
    const Commons commons = commons_of(rules, state);
    const Amounts most = most_asked(rules);
    for (const Building& building : state.buildings) {
      const int value = building_value(rules, state, commons, most, query, building);
      for (const Point at : building.footprint) values[at] = value;
    }
  }
  return {query.overlay, std::move(values.cells)};
}

}  // namespace limes::city
