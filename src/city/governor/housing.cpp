#include "city/governor/blocks.hpp"
#include "city/governor/duties.hpp"
#include "city/houses/needs.hpp"
#include "city/houses/residents.hpp"
#include "city/layout/doors.hpp"

namespace limes::city {
namespace {

/// What a house could have under the charter, but for wares.
Amounts within_charter(const Round& round) {
  const Rules& rules = round.rules;
  Amounts most;
  if (allowed_of(round, Waterwork::well)) most[Need::water] = 1;
  if (allowed_of(round, Waterwork::fountain) && allowed_of(round, Waterwork::reservoir)) {
    most[Need::water] = 2;
  }
  for (const Id<Service> id : rules.services.ids()) {
    const auto allowed = [&](TypeId type) { return round.allows(type); };
    if (std::ranges::any_of(round.state.caches.providers[id], allowed)) {
      most[rules.services[id].meets] += rules.services[id].points;
    }
  }
  return most;
}

/// The people to a tile that the governor can count on.
int planned_density(const Round& round) {
  const Amounts most = within_charter(round);
  int density = round.rules.houses.front().capacity;
  for (const LevelId id : round.rules.houses.ids()) {
    const HouseLevel& level = round.rules.houses[id];
    const Needs& needs = level.needs;
    if (id > round.aim() || level.side > 1 || !needs.wares.empty() ||
        needs.water > most[Need::water] || needs.gods > most[Need::gods] ||
        needs.entertainment > most[Need::entertainment] ||
        needs.education > most[Need::education]) {
      break;
    }
    density = level.capacity;
  }
  return density;
}

struct Lodging {
  int now = 0;
  int in_time = 0;  ///< Once the houses have risen.
};

Lodging lodging_in(const Round& round) {
  const int density = planned_density(round);
  Lodging lodging;
  for (const BuildingId id : round.state.caches.houses) {
    const Building& home = round.state.buildings[id];
    if (!home.doors || home.cut_off) continue;
    const int capacity = capacity_of(round.rules, home);
    lodging.now += capacity;
    lodging.in_time += std::max(capacity, density * home.footprint.width * home.footprint.height);
  }
  return lodging;
}

/// Gives how many slots it filled.
int lay_plots(Round& round) {
  const TypeId plot = round.rules.type_of(Form::plot);
  const auto has_road = [&](Rect square) {
    for (const Point at : square) {
      if (!road_for_house(round.rules, round.state, Rect::cell(at))) return false;
    }
    return true;
  };
  int laid = 0;
  for (const Slot& slot : round.plat().slots()) {
    if (slot.type != plot || !round.is_free(slot.area) || !has_road(slot.area)) continue;
    if (round.build(plot, slot.area)) ++laid;
  }
  round.settle();
  return laid;
}

}  // namespace

void count_heads(Round& round) {
  const State& state = round.state;
  const bool has_goal = state.goals.population > 0 && !state.outcome;
  // A goal is passed by half, since it takes more workers than a town of just that size has.
  round.target = state.charter.population_cap.value_or(
      has_goal ? state.goals.population * 3 / 2 : round.rules.governing.open_population);
  round.expected = population(state);
  if (!round.focus.grows) return;
  round.expected = std::max(round.expected, std::min(round.target, lodging_in(round).in_time));
}

void house_newcomers(Round& round) {
  const TypeId plot = round.rules.type_of(Form::plot);
  const int people = population(round.state);
  const int wanted = scaled(round.target, 100 + round.rules.governing.spare_room, 100);
  const Lodging lodging = lodging_in(round);
  if (!round.allows(plot) || lodging.now >= round.target) return;

  // Houses that have had their time, and have not risen, are not going to.
  const bool stalled = round.has_settled() && !round.has_built() &&
                       people >= scaled(lodging.now, 100 - round.rules.governing.spare_room, 100);
  if (!stalled && (lodging.in_time >= wanted || 2 * people < lodging.in_time)) return;

  if (lay_plots(round) > 0 || (add_block(round, plot) && lay_plots(round) > 0)) {
    return count_heads(round);
  }
  round.wait_for(
      Message("city-governor-no-site").term("building", round.rules.buildings[plot].key));
}

}  // namespace limes::city
