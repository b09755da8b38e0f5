#include "import/caesar3/town/scenario.hpp"

#include "import/caesar3/names.hpp"
#include "import/caesar3/town/ground.hpp"
#include "import/caesar3/town/region.hpp"

namespace limes::import::caesar3 {
namespace {

std::string briefing_of(const Terms& terms) {
  const bool has_both = !terms.description.empty() && !terms.briefing.empty();
  return terms.description + (has_both ? "\n\n" : "") + terms.briefing;
}

bool is_open_play(const Sources& sources) {
  return sources.terms.open_play || (sources.affairs && sources.affairs->already_won);
}

city::Goals goals_of(const Terms& terms) {
  const auto [culture, prosperity, peace, favour] = terms.rating_goals;
  return {.population = terms.population_goal,
          .ratings = {culture, prosperity, peace, favour},
          .years = terms.time_limit ? terms.time_limit : terms.survival_years,
          .survival = !terms.time_limit && terms.survival_years};
}

/// What the scenario forbids, and the farms, pits and mines whose goods the province lacks.
IdSet<city::BuildingType> withheld_by(const city::Rules& rules, const Sources& sources) {
  IdSet<city::Good> lacking;
  for (int good = 1; good < good_slots && sources.empire && sources.empire->produces; ++good) {
    if ((*sources.empire->produces)[good] == 0) lacking.add(good_named(rules, good));
  }
  IdSet<city::BuildingType> withheld;
  for (const BuildingName& name : building_names()) {
    const city::TypeId id = type_named(rules, name.type).value();
    // The game heeds no permission for housing: real towns full of houses lack it.
    if (rules.buildings[id].form == city::Form::plot) continue;
    const bool is_raw = name.type >= type::first_producer && name.type < type::first_workshop;
    const std::optional<city::GoodId> good = rules.buildings[id].produces;
    if (sources.terms.permissions[name.permission] == 0 ||
        (is_raw && good && lacking.contains(*good))) {
      withheld.add(id);
    }
  }
  return withheld;
}

/// A save has each animal where it stands. A scenario has a herd of its climate's at each point.
std::vector<city::Herd> herds_of(const city::Rules& rules, const Sources& sources) {
  constexpr std::array sizes_by_climate{10, 8, 12};
  const Terms& terms = sources.terms;
  std::vector<city::Herd> herds;
  if (sources.affairs) {
    for (const AnimalRecord& animal : sources.affairs->walkers.animals) {
      if (!terms.map().contains(animal.at)) continue;
      herds.push_back({animal.at, animal_named(rules, animal.kind), 1});
    }
    return herds;
  }
  for (const Point at : terms.herds) {
    herds.push_back({at, animal_named(rules, terms.climate), sizes_by_climate[terms.climate]});
  }
  return herds;
}

city::Script script_of(const city::Rules& rules, const Sources& sources, Calendar& calendar) {
  const Terms& terms = sources.terms;
  city::Script script{.rank = {sources.affairs ? sources.affairs->rank : terms.rank},
                      .herds = herds_of(rules, sources),
                      .rome_feeds = terms.rome_feeds_city};
  for (int event = 0; event < count_of(terms.chance_events); ++event) {
    if (terms.chance_events[event] != 0) script.events.add(event_named(rules, event));
  }
  for (const RequestRecord& record : terms.requests) {
    if (record.stage != RequestStage::pending || record.announced) continue;
    const std::optional<int> month = calendar.month_ahead(record.date);
    if (!month) continue;
    script.requests.push_back(request_of(rules, record));
    script.requests.back().month = *month;
  }
  return script;
}

void report_upheavals(const Sources& sources, Report& report) {
  const Terms& terms = sources.terms;
  report.note("import-left-out-earthquake", sources.lies_ahead(terms.earthquake));
  report.note("import-left-out-gladiator-revolt", sources.lies_ahead(terms.gladiator_revolt));
  report.note("import-left-out-change-of-emperor", sources.lies_ahead(terms.change_of_emperor));
  if (is_open_play(sources)) return;
  const int last_milestone = std::ranges::max(terms.milestone_years);
  report.note("import-left-out-milestones",
              last_milestone > 0 && sources.lies_ahead(last_milestone));
  report.note("import-left-out-survival-goal", terms.time_limit && terms.survival_years);
}

}  // namespace

Result<city::Scenario> scenario_of(const city::Rules& rules, const Sources& sources,
                                   Report& report) {
  constexpr std::array climates{city::Climate::central, city::Climate::northern,
                                city::Climate::desert};
  Result<city::Land> land = land_of(sources);
  if (!land) return pass_on(land);

  const Terms& terms = sources.terms;
  city::Scenario scenario{.name = sources.name,
                          .briefing = briefing_of(terms),
                          .land = std::move(*land),
                          .climate = climates[terms.climate],
                          .start_year = terms.start_year,
                          .funds = terms.funds,
                          .rescue = terms.rescue,
                          .withheld = withheld_by(rules, sources)};
  if (!is_open_play(sources)) scenario.goals = goals_of(terms);
  Calendar calendar(sources);
  scenario.script = script_of(rules, sources, calendar);
  scenario.region = region_of(rules, sources, calendar, report);
  report_upheavals(sources, report);
  return scenario;
}

city::Request request_of(const city::Rules& rules, const RequestRecord& record) {
  city::Request request{.amount = record.amount,
                        .months_allowed = months_in_year * record.years_allowed,
                        .reward = record.favour};
  if (record.good < good_slots) request.good = good_named(rules, record.good);
  if (record.good == money_good) request.demand = city::Demand::money;
  if (record.good == troops_good) request.demand = city::Demand::troops;
  return request;
}

}  // namespace limes::import::caesar3
