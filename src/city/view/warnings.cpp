#include "city/view/warnings.hpp"

#include "city/government/finance.hpp"
#include "city/houses/needs.hpp"
#include "city/houses/residents.hpp"
#include "city/houses/sentiment.hpp"
#include "city/view/military_adviser.hpp"
#include "city/work/labour.hpp"

namespace limes::city {
namespace {

const Building* first_where(const State& state, const auto& holds) {
  const auto found = std::ranges::find_if(state.buildings, holds);
  return found == state.buildings.end() ? nullptr : &*found;
}

/// Advice is no use where the town may build nothing that would meet the need.
bool can_be_met(const Rules& rules, const State& state, Need need) {
  bool by_service = false;
  for (const Id<Service> id : rules.services.ids()) {
    if (rules.services[id].meets != need) continue;
    by_service = true;
    for (const TypeId type : state.caches.providers[id]) {
      if (!state.charter.withheld.contains(type)) return true;
    }
  }
  return !by_service;
}

/// Each of these has a place to go to.
void warn_of_streets(const Rules& rules, const State& state, std::vector<Warning>& warnings) {
  if (!state.fires.empty()) warnings.push_back({Message("city-warning-fire"), state.fires[0].at});
  if (state.caches.rioters > 0) {
    warnings.push_back({Message("city-warning-riot"),
                        std::ranges::find(state.walkers, Task::riot, &Walker::task)->at});
  }
  if (const Building* home = first_where(state, [](const Building& one) { return one.cut_off; })) {
    warnings.push_back({Message("city-warning-cut-off"), home->footprint.corner()});
  }
  const auto has_no_road = [](const Building& one) { return one.house && !one.doors; };
  if (const Building* home = first_where(state, has_no_road)) {
    warnings.push_back({Message("city-warning-no-road"), home->footprint.corner()});
  }
  const std::vector<Threat> threats = threats_to(rules, state);
  if (!threats.empty() && threats.front().months <= rules.time.months_per_year) {
    const Threat& threat = threats.front();
    warnings.push_back(
        {Message("city-warning-army").number("men", threat.men).number("months", threat.months),
         threat.entry});
  }
}

void warn_of_people(const Rules& rules, const State& state, std::vector<Warning>& warnings) {
  const int short_by = workers_wanted(rules, state);
  if (short_by > 0) {
    warnings.push_back({Message("city-warning-labour").number("workers", short_by)});
  }

  const int flow = band_value(rules.migration.by_sentiment, city_sentiment(rules, state));
  if (flow <= 0) {
    warnings.push_back({Message(flow < 0 ? "city-warning-unhappy" : "city-warning-no-settlers")});
    const int idle = unemployment(rules, state);
    if (band_value(rules.sentiment.unemployment, idle) < 0) {
      warnings.push_back({Message("city-warning-unemployment").number("percent", idle)});
    }
  }
  if (population(state) > state.charter.population_cap.value_or(population(state))) {
    warnings.push_back({Message("city-warning-over-cap")});
  }
  if (state.health < rules.health.plague_below) {
    warnings.push_back({Message("city-warning-health")});
  }
}

/// The gods, the emperor and the town's creditors.
void warn_of_patrons(const Rules& rules, const State& state, std::vector<Warning>& warnings) {
  for (const GodId god : rules.gods.ids()) {
    if (state.religion.gods[god].wrath > 0) {
      warnings.push_back({Message("city-warning-wrath").term("god", rules.gods[god].key)});
    }
  }
  const auto is_unsent = [](const OpenRequest& request) { return !request.arrives; };
  if (std::ranges::any_of(state.career.requests, is_unsent)) {
    warnings.push_back({Message("city-warning-request")});
  }
  if (state.finance.treasury() < 0) {
    warnings.push_back({Message(can_spend(rules, state) ? "city-warning-debt" : "city-no-credit")});
  }
}

}  // namespace

std::optional<Hindrance> chief_hindrance(const Rules& rules, const State& state) {
  std::array<Hindrance, Amounts::count> all;
  const Commons commons = commons_of(rules, state);
  for (const Building& home : state.buildings) {
    if (!home.inhabited() || !next_level(rules, *home.house)) continue;
    const Amounts has = prospects_of(rules, state, commons, home);
    const Amounts asked = asked_to_rise(rules, *home.house);
    for (std::size_t index = 0; index < Amounts::count; ++index) {
      const auto need = static_cast<Need>(index);
      if (has[need] >= asked[need]) continue;
      all[index] = {need, all[index].houses + 1, home.footprint.corner()};
    }
  }
  for (Hindrance& hindrance : all) {
    if (!can_be_met(rules, state, hindrance.need)) hindrance.houses = 0;
  }
  const Hindrance& chief = *std::ranges::max_element(all, {}, &Hindrance::houses);
  return chief.houses > 0 ? std::optional{chief} : std::nullopt;
}

std::vector<Warning> warnings_of(const Rules& rules, const State& state) {
  std::vector<Warning> warnings;
  warn_of_streets(rules, state, warnings);
  warn_of_people(rules, state, warnings);
  warn_of_patrons(rules, state, warnings);
  return warnings;
}

}  // namespace limes::city
