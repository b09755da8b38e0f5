#include "city/view/troubles.hpp"

#include "city/layout/water.hpp"
#include "city/view/stoppages.hpp"
#include "city/walkers/shows.hpp"
#include "city/work/depots.hpp"
#include "city/work/labour.hpp"

namespace limes::city {
namespace {

std::optional<Trouble> staffing_trouble(const Rules& rules, const State& state,
                                        const Building& building) {
  const BuildingType& type = rules.buildings[building.type];
  const Workplace& work = *building.work;
  if (needs_access(type) && !building.doors) return Trouble{Message("city-idle-no-road")};
  if (state.labour.shut_down.contains(building.type)) return Trouble{Message("city-idle-shut")};
  if (state.charter.halted.contains(building.type)) {
    return Trouble{Message("city-idle-no-resource")};
  }
  if (needs_access(type) && work.access == 0) {
    return Trouble{Message("city-idle-no-access").number("tiles", rules.labour.recruiter_limit)};
  }
  const bool too_few = is_store(type.role) && !has_staff_to_accept(rules, building);
  if (work.workers > 0 && !too_few) return std::nullopt;
  if (workforce(rules, state) > employed(state)) {
    return Trouble{.reason = Message("city-idle-hiring"), .wants_attention = false};
  }
  return Trouble{Message(work.workers == 0 ? "city-idle-no-workers" : "city-idle-understaffed")};
}

}  // namespace

std::optional<Trouble> trouble_of(const Rules& rules, const State& state,
                                  const Building& building) {
  if (building.house && !building.doors) return Trouble{Message("city-house-no-road")};
  if (building.cut_off) return Trouble{Message("city-house-cut-off")};

  const BuildingType& type = rules.buildings[building.type];
  const Water water = state.caches.water[building.footprint.corner()];
  if (type.waterwork == Waterwork::reservoir && !water.full) {
    return Trouble{Message("city-idle-dry")};
  }
  if (type.waterwork == Waterwork::fountain && !water.pipes) {
    return Trouble{Message("city-idle-no-pipes")};
  }
  if (type.needs_pipes && !has_pipes(state, building.footprint)) {
    return Trouble{Message("city-idle-no-pipes")};
  }
  if (building.work) {
    if (auto trouble = staffing_trouble(rules, state, building)) return trouble;
  }
  if (type.trains && stages_of(rules, state, *type.trains).built == 0) {
    return Trouble{Message("city-idle-no-venue")};
  }
  return stoppage_of(rules, state, building);
}

}  // namespace limes::city
