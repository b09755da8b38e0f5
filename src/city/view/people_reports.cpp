#include "city/government/finance.hpp"
#include "city/houses/migration.hpp"
#include "city/houses/residents.hpp"
#include "city/houses/sentiment.hpp"
#include "city/houses/welfare.hpp"
#include "city/time/calendar.hpp"
#include "city/view/advice.hpp"
#include "city/view/reports.hpp"
#include "city/work/labour.hpp"

namespace limes::city {
namespace {

std::vector<Factor> sentiment_factors(const Rules& rules, const State& state) {
  const int people = population(state);
  if (people < rules.sentiment.village_below) {
    return {{Message("city-factor-village").number("people", rules.sentiment.village_below), 0}};
  }
  int for_food = 0;
  int tents = 0;
  for (const Building& home : state.buildings) {
    if (!home.inhabited()) continue;
    if (rules.houses[home.house->level].tent) {
      ++tents;
    } else {
      for_food += feeling_about_food(rules, *home.house);
    }
  }
  const int houses = std::max(1, state.caches.census.houses);
  const auto mean = [&](int sum) { return sign(sum) * divide_nearest(magnitude(sum), houses); };
  const Finance& finance = state.finance;
  const int idle = unemployment(rules, state);
  const CommonFeeling common = common_feeling(rules, finance, people, idle);
  std::vector<Factor> factors{
      {Message("city-factor-tax").number("percent", finance.tax_rate), common.tax},
      {Message("city-factor-wage").number("wage", finance.rome_wage), common.wage},
      {Message("city-factor-unemployment").number("percent", idle), common.unemployment},
      {Message("city-factor-food"), mean(for_food)},
      {Message("city-factor-tents"), mean(tents * tent_envy(rules, state) / 2)}};
  if (state.charter.sentiment != 0) {
    factors.push_back({Message("city-factor-realm"), state.charter.sentiment});
  }
  return factors;
}

void advise_on_growth(const Rules& rules, const State& state, PopulationReport& report) {
  std::vector<Warning>& advice = report.advice;
  const CommonFeeling common =
      common_feeling(rules, state.finance, population(state), unemployment(rules, state));
  int room = 0;
  Tell hungry;
  Tell tents;
  for (const Building& home : state.buildings) {
    if (home.house) room += room_in(rules, home);
    if (!home.inhabited()) continue;
    if (!is_fed(rules, *home.house)) hungry.add(home);
    if (rules.houses[home.house->level].tent) tents.add(home);
  }
  if (places_under_cap(state) == 0) {
    advice.push_back({Message("city-advice-at-cap")});
  } else if (room == 0) {
    advice.push_back({Message("city-advice-no-room")});
  }
  advise(advice, hungry, Message("city-advice-hungry"));
  if (population(state) < rules.sentiment.village_below) return;
  const Bands& flows = rules.migration.by_sentiment;
  const bool could_draw_more = band_value(flows, city_sentiment(rules, state)) < flows.back().value;
  if (common.tax < 0 && could_draw_more) advice.push_back({Message("city-advice-lower-tax")});
  if (common.unemployment < 0) advice.push_back({Message("city-advice-more-jobs")});
  if (common.wage <= 0 && could_draw_more) {
    advice.push_back({Message("city-advice-raise-wage").number("wage", state.finance.rome_wage)});
  }
  if (tent_envy(rules, state) < 0) advise(advice, tents, Message("city-advice-tents"));
}

}  // namespace

LabourReport labour_report(const Rules& rules, const State& state) {
  LabourReport report{.working_age = state.caches.census.working_age,
                      .posts_on_offer = posts_on_offer(rules, state),
                      .rome_wage = state.finance.rome_wage,
                      .yearly_wages = monthly_wages(rules, state) * rules.time.months_per_year};
  Tell remote;
  for (const BuildingId id : state.caches.workplaces) {
    const Building& building = state.buildings[id];
    if (!is_hiring(rules, state, building) && !is_stopped(state, building.type)) {
      remote.add(building);
    }
  }
  const int spare = workforce(rules, state) - report.posts_on_offer;
  advise(report.advice, {-spare}, Message("city-advice-workers-short"));
  if (band_value(rules.sentiment.unemployment, unemployment(rules, state)) < 0) {
    advise(report.advice, {spare}, Message("city-advice-workers-idle"));
  }
  advise(report.advice, remote, Message("city-advice-no-access"));
  if (state.finance.wage < state.finance.rome_wage) {
    report.advice.push_back(
        {Message("city-advice-raise-wage").number("wage", state.finance.rome_wage)});
  }
  return report;
}

MoneyReport money_report(const Rules& rules, const State& state) {
  std::int64_t monthly = 0;
  std::int64_t owed = 0;
  int registered = 0;
  Tell untaxed;
  for (const Building& home : state.buildings) {
    if (!home.inhabited()) continue;
    monthly += monthly_tax(rules, state, *home.house);
    owed += home.house->tax_owed;
    if (home.house->registered_until > today(rules, state)) {
      registered += count_of(home.house->residents);
    } else {
      untaxed.add(home);
    }
  }
  const int months = rules.time.months_per_year;
  const Finance& finance = state.finance;
  MoneyReport report{
      .yearly_tax = static_cast<int>(monthly * months / tax_parts),
      .taxed_percent = percent(registered, population(state)),
      .tax_owed = static_cast<int>(owed / tax_parts),
      .yearly_wages = monthly_wages(rules, state) * months,
      .tribute = tribute_due(rules.finance, finance.this_year.profit(), population(state))};
  advise(report.advice, untaxed, Message("city-advice-untaxed"));
  if (report.yearly_tax < report.yearly_wages) {
    report.advice.push_back({Message("city-advice-tax-short")});
  }
  if (finance.treasury() <= 0) report.advice.push_back({Message("city-advice-in-debt")});
  if (population(state) > 0 && common_feeling(rules, finance, population(state), 0).tax > 0) {
    report.advice.push_back({Message("city-advice-raise-tax")});
  }
  return report;
}

PopulationReport population_report(const Rules& rules, const State& state) {
  PopulationReport report{.ages = std::vector<int>(oldest_age + 1),
                          .levels = std::vector<LevelCount>(rules.houses.size()),
                          .patricians = population(state) - state.caches.census.plebeians,
                          .migration = daily_migration(rules, state),
                          .sentiment = sentiment_factors(rules, state)};
  for (const Building& home : state.buildings) {
    if (!home.inhabited()) continue;
    const House& house = *home.house;
    for (const int age : house.residents) ++report.ages[age];
    LevelCount& level = report.levels[house.level.index()];
    ++level.houses;
    level.people += count_of(house.residents);
    if (rules.houses[house.level].needs.food_kinds > 0) {
      report.monthly_food += count_of(house.residents) / rules.housing.residents_per_unit;
    }
  }
  advise_on_growth(rules, state, report);
  return report;
}

History history_of(const Rules& rules, const State& state) {
  const int year = rules.time.months_per_year;
  const int first = std::max(0, months_passed(rules, state) - count_of(state.history));
  return {{state.start_year + first / year, first % year, 0}, state.history};
}

}  // namespace limes::city
