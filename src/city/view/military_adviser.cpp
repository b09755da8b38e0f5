#include "city/view/military_adviser.hpp"

#include "city/time/calendar.hpp"
#include "city/view/stoppages.hpp"
#include "city/war/recruits.hpp"
#include "city/work/depots.hpp"

namespace limes::city {
namespace {

std::vector<Warning> military_advice(const Rules& rules, const State& state,
                                     const MilitaryReport& report) {
  std::vector<Warning> advice;
  const auto say = [&](Message message) { advice.push_back({std::move(message)}); };
  if (state.war.emperor_due) {
    say(Message("city-military-appease").number("favour", rules.war.mercy_favour));
  }
  const int defenders = report.soldiers + report.sentries;
  if (report.threats.empty()) {
    say(Message("city-military-peace"));
  } else {
    const int foes = report.threats.front().men;
    say(Message(defenders < foes ? "city-military-outnumbered" : "city-military-matched")
            .number("foes", foes)
            .number("defenders", defenders));
    if (report.towers == 0) say(Message("city-military-walls"));
    if (report.forts.empty()) say(Message("city-military-forts"));
  }
  if (report.forts.empty() && report.towers == 0) return advice;

  const auto is_working = [&](BuildingId id) { return state.buildings[id].work->workers > 0; };
  if (std::ranges::none_of(all_of_role(state, Role::barracks), is_working)) {
    say(Message("city-military-barracks"));
  }
  const auto lacks_arms = [&](const FortReport& fort) {
    return rules.buildings[fort.type].quarters->armed && fort.garrison.men < fort.garrison.places;
  };
  if (report.weapons == 0 && std::ranges::any_of(report.forts, lacks_arms)) {
    say(Message("city-military-weapons"));
  }
  if (!std::ranges::all_of(all_of_role(state, Role::tower), is_working)) {
    say(Message("city-military-idle-towers"));
  }
  if (!drilling_academy(rules, state)) say(Message("city-military-academy"));
  return advice;
}

}  // namespace

std::vector<Threat> threats_to(const Rules& rules, const State& state) {
  std::vector<Threat> threats;
  const auto add = [&](const Attack& attack, int months) {
    threats.push_back({attack.foe, months, attack.entry, attack.men, companies_of(rules, attack)});
  };
  for (const Attack& attack : state.war.attacks) add(attack, 0);
  for (const Invasion& invasion : state.region.invasions) {
    const int months = invasion.month - months_passed(rules, state);
    const bool known = months <= rules.war.warning_years * rules.time.months_per_year;
    if (months > 0 && known && !invasion.uprising) add(attack_of(rules, state, invasion), months);
  }
  if (state.war.emperor_due) {
    const int days = std::max(1, *state.war.emperor_due - today(rules, state));
    add(emperors_attack(rules, state), divide_up(days, rules.time.days_per_month));
  }
  std::ranges::stable_sort(threats, {}, &Threat::months);
  return threats;
}

MilitaryReport military_report(const Rules& rules, const State& state) {
  MilitaryReport report{.towers = count_of(all_of_role(state, Role::tower)),
                        .weapons = loads_held(rules, state, Role::warehouse, rules.war.weapons),
                        .repelled = state.war.repelled,
                        .threats = threats_to(rules, state)};
  for (const BuildingId id : all_of_role(state, Role::fort)) {
    const Building& fort = state.buildings[id];
    report.forts.push_back({fort.type, fort.footprint.centre(),
                            garrison_details(rules, state, fort),
                            manning_trouble(rules, state, fort)});
  }
  for (const Defenders& post : defenders_of(rules, state)) {
    (post.on_tower ? report.sentries : report.soldiers) += post.company.men;
  }
  for (const BuildingId id : all_of_role(state, Role::barracks)) {
    report.weapons += state.buildings[id].work->stock[rules.war.weapons] / rules.supply.load;
  }
  report.advice = military_advice(rules, state, report);
  return report;
}

}  // namespace limes::city
