#include "city/hazards/risks.hpp"

#include "city/layout/demolition.hpp"
#include "city/layout/layout.hpp"
#include "city/state/labels.hpp"

namespace limes::city {
namespace {

void wear(const Rules& rules, Climate climate, Building& building, bool bad_day) {
  const HazardRules& hazards = rules.hazards;
  const HouseLevel* level = building.house ? &rules.houses[building.house->level] : nullptr;
  if (!level || !level->tent) building.damage += bad_day ? hazards.bad_day_damage : hazards.damage;
  if (!bad_day) return;
  const int risk =
      (level ? level->fire_risk : hazards.fire_risk) + hazards.extra_fire_risk.in(climate);
  building.fire_risk += scaled(risk, hazards.fire_percent.in(climate), 100);
}

}  // namespace

bool at_risk(const Rules& rules, const Building& building) {
  return building.house ? building.inhabited() : !rules.buildings[building.type].hazard_free;
}

void run_risks(const Rules& rules, State& state) {
  const HazardRules& hazards = rules.hazards;
  std::vector<BuildingId> doomed;
  for (Building& building : state.buildings) {
    if (!at_risk(rules, building)) continue;
    wear(rules, state.climate, building, state.random.chance(1, hazards.bad_day_odds));
    if (building.damage > hazards.damage_limit || building.fire_risk > hazards.fire_limit) {
      doomed.push_back(building.id);
    }
  }
  for (const BuildingId id : doomed) {
    const Building& building = state.buildings[id];
    const bool falls = building.damage > hazards.damage_limit;
    const Message news(falls ? "city-collapsed" : "city-caught-fire");
    announce(state, Tone::bad, naming(news, rules, building), building.footprint.centre());
    (falls ? collapse : burn)(rules, state, id);
  }
  settle_layout(rules, state);
}

}  // namespace limes::city
