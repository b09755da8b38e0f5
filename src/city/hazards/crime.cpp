#include "city/hazards/crime.hpp"

#include "city/houses/migration.hpp"
#include "city/houses/residents.hpp"
#include "city/houses/sentiment.hpp"
#include "city/layout/demolition.hpp"
#include "city/layout/layout.hpp"
#include "city/state/labels.hpp"
#include "city/time/calendar.hpp"
#include "city/walkers/walking.hpp"

namespace limes::city {
namespace {

const Building& least_content_house(const State& state) {
  const auto contentment = [&](BuildingId id) {
    const House& house = *state.buildings[id].house;
    return house.inhabited() ? house.sentiment : 100;
  };
  return state.buildings[*std::ranges::min_element(state.caches.houses, {}, contentment)];
}

void take_to_the_street(const Rules& rules, State& state, Point at) {
  Walker& protester =
      add_walker(state, {.type = rules.crime.protester, .task = Task::protest, .at = at});
  stand_by(state, protester, rules.crime.protest_days * rules.time.ticks_per_day);
}

void steal_taxes(const Rules& rules, State& state, Point at) {
  const CrimeRules& crime = rules.crime;
  Ledger& ledger = state.finance.this_year;
  if (ledger.taxes <= crime.theft_above) return;
  int sum = scaled(ledger.taxes, crime.theft_percent, 100);
  if (sum > crime.most_stolen) {
    sum = crime.most_stolen - state.random.below(crime.most_stolen_spread);
  }
  ledger.theft += sum;
  announce(state, Tone::bad, Message("city-theft").number("sum", sum), at);
}

void start_riot(const Rules& rules, State& state, BuildingId id, Point at) {
  const int rioters = band_value(rules.crime.rioters, population(state));
  collapse(rules, state, id);
  settle_layout(rules, state);
  sway_all_houses(rules, state, rules.crime.riot_relief);
  for (int count = 1; count <= rioters; ++count) {
    Walker& rioter = add_walker(state, {.type = rules.crime.rioter,
                                        .task = Task::riot,
                                        .until_day = today(rules, state) + rules.crime.riot_days,
                                        .at = at});
    stand_by(state, rioter, count * rules.time.ticks_per_day / rioters);
  }
  announce(state, Tone::bad, Message("city-riot"), at);
}

bool tempts_rioters(const Rules& rules, const Building& building) {
  if (building.house) {
    return building.inhabited() && !rules.houses[building.house->level].spared_by_rioters;
  }
  return rules.buildings[building.type].form == Form::building &&
         !rules.crime.spared.contains(building.type);
}

const Building* nearest_to_wreck(const Rules& rules, const State& state, Point from) {
  const auto distance = [&](const Building& one) {
    return steps_between(one.footprint, Rect::cell(from));
  };
  const Building* nearest = nullptr;
  for (const Building& building : state.buildings) {
    if (!tempts_rioters(rules, building)) continue;
    if (!nearest || distance(building) < distance(*nearest)) nearest = &building;
  }
  return nearest;
}

bool set_out_after(const Rules& rules, State& state, Walker& prefect, const Walker& rioter) {
  auto trip = find_trip(state, Footing::open, prefect.at, Destination::tile(rioter.at));
  if (!trip) return false;
  // A tile at a time, or the two might pass each other.
  if (trip->path.size() > 1) trip->path.resize(1);
  prefect.task = Task::chase;
  prefect.quarry = rioter.serial;
  set_out(rules, state, prefect, Leg::out, std::move(*trip));
  return true;
}

}  // namespace

Offence offence_for(const Rules& rules, int town, int house) {
  const CrimeRules& crime = rules.crime;
  if (house >= crime.content_from) return Offence::none;
  if (town < crime.riot_city_below && house < crime.riot_house_below) return Offence::riot;
  const bool steals = town < crime.theft_city_below && house < crime.theft_house_below;
  return steals ? Offence::theft : Offence::protest;
}

void run_crime(const Rules& rules, State& state) {
  if (state.caches.census.discontented == 0) return;
  const int town = city_sentiment(rules, state);
  if (state.random.below(rules.crime.draws) < town + band_value(rules.crime.restraint, town)) {
    return;
  }
  const Building& home = least_content_house(state);
  const Offence offence = offence_for(rules, town, home.house->sentiment);
  if (offence > home.house->offence) commit(rules, state, home.id, offence);
}

void commit(const Rules& rules, State& state, BuildingId id, Offence offence) {
  Building& home = state.buildings[id];
  const Point at = street_before(home);
  home.house->offence = offence;
  if (offence == Offence::riot) {
    ++state.unrest.riots;
    return start_riot(rules, state, id, at);
  }
  take_to_the_street(rules, state, at);
  if (offence == Offence::theft) {
    ++state.unrest.thefts;
    steal_taxes(rules, state, at);
  } else if (state.unrest.protests++ == 0) {
    announce(state, Tone::bad, Message("city-protest"), at);
  }
}

void run_riot(const Rules& rules, State& state, Walker& rioter) {
  const Building* target = nearest_to_wreck(rules, state, rioter.at);
  if (!target || today(rules, state) >= rioter.until_day) return retire(state, rioter);
  if (steps_between(target->footprint, Rect::cell(rioter.at)) > 1) {
    auto trip = find_trip(state, Footing::open, rioter.at, Destination::side_of(target->footprint));
    if (!trip) return retire(state, rioter);
    return set_out(rules, state, rioter, Leg::out, std::move(*trip));
  }
  // He pauses first, since the homeless whom he makes may move him in the list.
  stand_by(state, rioter, rules.crime.wrecking_ticks);
  announce(state, Tone::bad, naming(Message("city-wrecked"), rules, *target),
           target->footprint.centre());
  collapse(rules, state, target->id);
  settle_layout(rules, state);
}

bool go_after_rioter(const Rules& rules, State& state, Walker& prefect) {
  prefect.quarry.reset();
  const Walker* nearest = nullptr;
  int least = rules.crime.call_range + 1;
  for (const Walker& rioter : state.walkers) {
    if (rioter.task != Task::riot || steps_between(rioter.at, prefect.at) >= least) continue;
    const auto is_after_him = [&](const Walker& other) { return other.quarry == rioter.serial; };
    if (std::ranges::any_of(state.walkers, is_after_him)) continue;
    nearest = &rioter;
    least = steps_between(rioter.at, prefect.at);
  }
  return nearest && set_out_after(rules, state, prefect, *nearest);
}

void end_chase(const Rules& rules, State& state, Walker& prefect) {
  for (Walker& rioter : state.walkers) {
    if (rioter.task == Task::riot && steps_between(rioter.at, prefect.at) <= 1) {
      retire(state, rioter);
    }
  }
  if (go_after_rioter(rules, state, prefect)) return;
  prefect.task = Task::patrol;
  go_home(rules, state, prefect);
}

}  // namespace limes::city
