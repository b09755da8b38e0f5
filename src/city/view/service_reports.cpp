#include "city/houses/coverage.hpp"
#include "city/houses/needs.hpp"
#include "city/houses/residents.hpp"
#include "city/houses/welfare.hpp"
#include "city/time/calendar.hpp"
#include "city/view/advice.hpp"
#include "city/view/reports.hpp"
#include "city/walkers/shows.hpp"

namespace limes::city {
namespace {

/// Whether a house without this service is kept from its level, or from the next, by its kind.
bool is_held_back(const Rules& rules, const State& state, const Commons& commons,
                  const Building& home, Need need) {
  const House& house = *home.house;
  const Amounts asked =
      next_level(rules, house) ? asked_to_rise(rules, house) : asked_to_stay(rules, house);
  return supplies_of(rules, state, commons, home)[need] < asked[need];
}

ServiceView service_view(const Rules& rules, const State& state, const Provision& provision,
                         Id<Service> id, std::vector<Warning>& advice) {
  const std::vector<TypeId>& types = state.caches.providers[id];
  ServiceView view{
      .service = id, .building = types.front(), .audience = audience_of(rules, state, id)};
  if (rules.buildings[view.building].covers > 0) {
    view.coverage = coverage_of(rules, state, provision, id);
  }

  Tell idle;
  for (const TypeId type : types) {
    view.buildings += count_of(state.caches.by_type[type]);
    for (const BuildingId one : state.caches.by_type[type]) {
      if (state.buildings[one].work->workers == 0) idle.add(state.buildings[one]);
    }
  }
  view.working = view.buildings - idle.count;

  const Commons commons = commons_of(rules, state);
  int visited = 0;
  Tell wanting;
  for (const Building& home : state.buildings) {
    if (!home.inhabited()) continue;
    if (home.house->served_until[id] > today(rules, state)) {
      visited += count_of(home.house->residents);
    } else if (is_held_back(rules, state, commons, home, rules.services[id].meets)) {
      wanting.add(home);
    }
  }
  view.visited = percent(visited, population(state));
  advise(advice, idle, about(rules, "city-advice-unstaffed", view.building));
  if (!state.charter.withheld.contains(view.building)) {
    advise(advice, wanting, about(rules, "city-advice-wanted", view.building));
  }
  return view;
}

std::vector<ServiceView> services_meeting(const Rules& rules, const State& state,
                                          std::initializer_list<Need> needs,
                                          std::vector<Warning>& advice) {
  const Provision provision = provision_of(rules, state);
  std::vector<ServiceView> views;
  for (const Id<Service> id : rules.services.ids()) {
    if (state.caches.providers[id].empty() ||
        std::ranges::count(needs, rules.services[id].meets) == 0) {
      continue;
    }
    views.push_back(service_view(rules, state, provision, id, advice));
  }
  return views;
}

}  // namespace

HealthReport health_report(const Rules& rules, const State& state) {
  const bool too_few = population(state) < rules.health.from_population;
  HealthReport report{.health = state.health,
                      .target = too_few ? rules.health.start : health_target(rules, state)};
  Tell hungry;
  Tell uncared_for;
  for (const Building& home : state.buildings) {
    if (!home.inhabited()) continue;
    if (!is_fed(rules, *home.house)) hungry.add(home);
    if (home.house->served_until[rules.health.care] <= today(rules, state)) uncared_for.add(home);
  }
  if (std::min(report.health, report.target) < rules.health.plague_below) {
    report.advice.push_back(
        {Message("city-advice-plague").number("health", rules.health.plague_below)});
  }
  advise(report.advice, uncared_for, Message("city-advice-no-doctor"));
  advise(report.advice, hungry, Message("city-advice-hungry"));
  report.services =
      services_meeting(rules, state, {Need::medicine, Need::baths, Need::barber}, report.advice);
  return report;
}

EducationReport education_report(const Rules& rules, const State& state) {
  EducationReport report;
  report.services = services_meeting(rules, state, {Need::education}, report.advice);
  advise_on_coverage(rules, state, Need::education, report.advice);
  return report;
}

EntertainmentReport entertainment_report(const Rules& rules, const State& state) {
  EntertainmentReport report{.bonus = entertainment_bonus(rules, state)};
  report.services = services_meeting(rules, state, {Need::entertainment}, report.advice);
  for (const TypeId school : rules.buildings.ids()) {
    const std::optional<Id<Show>> show = rules.buildings[school].trains;
    if (!show) continue;
    const Stages stages = stages_of(rules, state, *show);
    report.shows.push_back(
        {*show, school, working_buildings(state, school), stages.built, stages.running});
    if (state.charter.withheld.contains(school)) continue;
    advise(report.advice, {stages.built - stages.running},
           about(rules, "city-advice-empty-stages", school).term("show", rules.shows[*show].key));
  }
  advise_on_coverage(rules, state, Need::entertainment, report.advice);
  return report;
}

}  // namespace limes::city
