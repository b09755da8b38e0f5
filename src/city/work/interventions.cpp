#include "city/work/interventions.hpp"

#include "city/time/calendar.hpp"
#include "city/walkers/walking.hpp"
#include "city/work/depots.hpp"
#include "city/work/production.hpp"

namespace limes::city {

void bless_farms(const Rules& rules, State& state, int days) {
  state.harvest = {.blessed_until = today(rules, state) + days};
  for (const BuildingId id : all_of_role(state, Role::farm)) {
    Building& farm = state.buildings[id];
    const int needed = progress_for_load(rules, rules.buildings[farm.type]);
    farm.work->progress = std::max(farm.work->progress, needed);
  }
}

void blight_farms(const Rules& rules, State& state, int days) {
  state.harvest = {.blighted_until = today(rules, state) + days};
  for (const BuildingId id : all_of_role(state, Role::farm)) state.buildings[id].work->progress = 0;
}

void double_exports(State& state) {
  state.trade.exports_doubled = true;
}

void sink_ships(State& state) {
  for (Walker& walker : state.walkers) {
    if (walker.footing == Footing::afloat) retire(state, walker);
  }
}

bool has_open_route(const State& state, bool by_sea) {
  return std::ranges::any_of(state.region.partners, [&](const Partner& partner) {
    return partner.open && partner.by_sea == by_sea;
  });
}

void stop_trade(const Rules& rules, State& state, bool by_sea, int days) {
  int& until = by_sea ? state.trade.sea_stopped_until : state.trade.land_stopped_until;
  until = std::max(until, today(rules, state) + days);
}

void fill_emptiest_granary(const Rules& rules, State& state, int loads) {
  const std::vector<BuildingId>& granaries = all_of_role(state, Role::granary);
  if (granaries.empty()) return;
  const auto fullness = [&](BuildingId id) { return units_in(state.buildings[id].work->stock); };
  Building& granary = state.buildings[*std::ranges::min_element(granaries, {}, fullness)];
  for (const GoodId good : rules.goods.ids()) {
    const int units = std::min(loads, space_for(rules, granary, good)) * rules.supply.load;
    add_stock(rules, state, granary, good, units);
    state.tally.produced += units;
  }
}

std::optional<BuildingId> fullest_store(const State& state) {
  std::optional<BuildingId> fullest;
  int most = 0;
  for (const Role role : {Role::granary, Role::warehouse}) {
    for (const BuildingId id : all_of_role(state, role)) {
      const int units = units_in(state.buildings[id].work->stock);
      if (units <= most) continue;
      fullest = id;
      most = units;
    }
  }
  return fullest;
}

void spoil_store(const Rules& rules, State& state, BuildingId id, int loads) {
  Building& store = state.buildings[id];
  int doomed = loads * rules.supply.load;
  for (const GoodId good : rules.goods.ids()) {
    const int units = std::min(doomed, store.work->stock[good]);
    add_stock(rules, state, store, good, -units);
    state.tally.destroyed += units;
    doomed -= units;
  }
}

bool disband_strongest_legion(const Rules& rules, State& state, int idle_days) {
  const auto strength = [&](BuildingId id) {
    const Building& fort = state.buildings[id];
    return fort.garrison->men * rules.buildings[fort.type].quarters->strength;
  };
  const std::vector<BuildingId>& forts = all_of_role(state, Role::fort);
  const auto strongest = std::ranges::max_element(forts, {}, strength);
  if (strongest == forts.end() || strength(*strongest) == 0) return false;
  state.buildings[*strongest].garrison = {.idle_until = today(rules, state) + idle_days};
  return true;
}

}  // namespace limes::city
