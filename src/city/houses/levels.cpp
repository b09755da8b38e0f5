#include "city/houses/levels.hpp"

#include "city/houses/growth.hpp"
#include "city/houses/needs.hpp"
#include "city/houses/residents.hpp"
#include "city/houses/stirring.hpp"
#include "city/layout/desirability.hpp"
#include "city/layout/layout.hpp"
#include "city/time/calendar.hpp"

namespace limes::city {
namespace {

std::vector<BuildingId> stirred_houses(const State& state, int day) {
  std::vector<BuildingId> stirred;
  for (const BuildingId id : state.caches.houses) {
    if (state.buildings[id].house->settled_until <= day) stirred.push_back(id);
  }
  return stirred;
}

bool is_plain_plot(const Building& home) {
  return home.house->level == LevelId{0} && home.footprint.width == 1 && home.fire_risk == 0;
}

/// The emptied houses, and the north houses of the squares that can merge, in build order.
IdSet<Building> due_to_reshape(const Rules& rules, const State& state,
                               const std::vector<BuildingId>& stirred) {
  IdSet<Building> due;
  for (const BuildingId id : stirred) {
    const Building& home = state.buildings[id];
    if (!home.inhabited()) {
      if (!is_plain_plot(home)) due.add(id);
    } else if (home.footprint.width == 1 && rules.houses[home.house->level].merges) {
      for (const Point corner : Rect{home.footprint.x - 1, home.footprint.y - 1, 2, 2}) {
        if (const auto north = merger_at(rules, state, corner)) due.add(*north);
      }
    }
  }
  return due;
}

void reshape(const Rules& rules, State& state, const IdSet<Building>& due) {
  for (const BuildingId id : due) {
    // An earlier square may have taken this house, or one of its three.
    const Building* home = state.buildings.find(id);
    if (!home) continue;
    if (!home->inhabited()) {
      revert_to_plots(rules, state, id);
    } else if (merger_at(rules, state, home->footprint.corner())) {
      merge_square(rules, state, id);
    }
  }
  settle_layout(rules, state);
}

int first_lapse(const House& house, int day) {
  int first = last_tick;
  for (const int until : house.served_until) {
    if (until > day) first = std::min(first, until);
  }
  return first;
}

bool would_rise(const Rules& rules, const State& state, const Building& home, Amounts has) {
  const House& house = *home.house;
  const std::optional<LevelId> next = next_level(rules, house);
  if (!next || !holds_wares(house, rules.houses[*next])) return false;
  // Room is the dearest to look for, so it comes last.
  has[Need::room] = rules.houses[*next].side;
  return has.covers(asked_to_rise(rules, house)) && site_for_next_level(rules, state, home);
}

/// The level that a house has after today's check.
LevelId judge(const Rules& rules, const State& state, Building& home) {
  House& house = *home.house;
  const Amounts has = supplies_of(rules, state, state.caches.commons, home);
  if (!has.covers(asked_to_stay(rules, house)) || !holds_wares(house, rules.houses[house.level])) {
    if (today(rules, state) < state.script.grace_until) return house.level;
    if (++house.failing_days < rules.housing.days_to_decline) return house.level;
    house.failing_days = 0;
    return {std::max(0, house.level.value - 1)};
  }
  house.failing_days = 0;
  if (would_rise(rules, state, home, has)) return {house.level.value + 1};
  house.settled_until = first_lapse(house, today(rules, state));
  return house.level;
}

struct LevelChange {
  BuildingId house;
  LevelId from;
  LevelId to;
};

void change_level(const Rules& rules, State& state, const LevelChange& change) {
  // A neighbour who grew first may have taken this house, broken it up, or taken its room.
  Building* home = state.buildings.find(change.house);
  if (!home || home->house->level != change.from) return;
  if (change.to > change.from) {
    const std::optional<Rect> site = site_for_next_level(rules, state, *home);
    if (!site) return;
    grow_onto(rules, state, change.house, *site);
  } else if (rules.houses[change.to].side < rules.houses[change.from].side) {
    return split_house(rules, state, change.house, change.to);
  }
  set_level(rules, state, state.buildings[change.house], change.to);
}

}  // namespace

void set_level(const Rules& rules, State& state, Building& home, LevelId level) {
  const bool same_appeal = appeal_of(rules, home) == rules.houses[level].appeal;
  count_in_census(rules, state, *home.house, -1);
  if (!same_appeal) spread_appeal(state, home.footprint, appeal_of(rules, home), -1);
  home.house->level = level;
  if (!same_appeal) spread_appeal(state, home.footprint, appeal_of(rules, home), 1);
  count_in_census(rules, state, *home.house, 1);
  stir_houses(state, home.footprint.grown_by(1));
  if (count_of(home.house->residents) > rules.houses[level].capacity) {
    state.caches.may_be_crowded = true;
  }
}

void develop_houses(const Rules& rules, State& state) {
  const int day = today(rules, state);
  const Commons commons = commons_of(rules, state);
  if (std::exchange(state.caches.commons, commons) != commons) stir_all_houses(state);

  std::vector<BuildingId> stirred = stirred_houses(state, day);
  if (const IdSet<Building> due = due_to_reshape(rules, state, stirred); !due.empty()) {
    reshape(rules, state, due);
    stirred = stirred_houses(state, day);
  }

  // All are judged by the same field of desirability, before any of them changes it.
  std::vector<LevelChange> changes;
  for (const BuildingId id : stirred) {
    Building& home = state.buildings[id];
    if (!home.inhabited()) {
      home.house->settled_until = last_tick;
    } else if (const LevelId level = judge(rules, state, home); level != home.house->level) {
      changes.push_back({id, home.house->level, level});
    }
  }
  for (const LevelChange& change : changes) change_level(rules, state, change);
  settle_layout(rules, state);
}

}  // namespace limes::city
