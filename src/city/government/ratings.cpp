#include "city/government/ratings.hpp"

#include "city/houses/coverage.hpp"
#include "city/houses/residents.hpp"
#include "city/houses/sentiment.hpp"
#include "city/time/calendar.hpp"
#include "city/walkers/shows.hpp"
#include "city/work/labour.hpp"

namespace limes::city {
namespace {

struct Housing {
  int houses = 0;
  int prosperity = 0;
  int humble_people = 0;
  int most_kinds_eaten = 0;
};

Housing survey_housing(const Rules& rules, const State& state) {
  Housing all;
  for (const Building& building : state.buildings) {
    if (!building.inhabited()) continue;
    const HouseLevel& level = rules.houses[building.house->level];
    ++all.houses;
    all.prosperity += level.prosperity;
    if (level.humble) all.humble_people += count_of(building.house->residents);
    all.most_kinds_eaten = std::max(all.most_kinds_eaten, building.house->kinds_eaten);
  }
  return all;
}

int sum_of(const std::vector<Factor>& factors) {
  int sum = 0;
  for (const Factor& factor : factors) sum += factor.value;
  return sum;
}

std::vector<Factor> without_zeros(std::vector<Factor> factors) {
  std::erase_if(factors, [](const Factor& factor) { return factor.value == 0; });
  return factors;
}

int mean_wage(const Rules& rules, const State& state) {
  const int year = rules.time.months_per_year;
  const int months = wrapped(months_passed(rules, state) - 1, year) + 1;
  const Finance& finance = state.finance;
  return finance.wage_sum == 0 ? finance.wage : finance.wage_sum / months;
}

bool has_prospering_show(const Rules& rules, const State& state) {
  return std::ranges::any_of(rules.shows, [&](const Show& show) {
    return show.prospers && stages_of(rules, state, rules.shows.id_of(show)).running > 0;
  });
}

}  // namespace

int temple_coverage(const Rules& rules, const State& state) {
  if (rules.ratings.temples_by_god) {
    const Provision provision = provision_of(rules, state);
    int sum = 0;
    for (const God& god : rules.gods) sum += coverage_of(rules, state, provision, god.service);
    return sum / count_of(rules.gods);
  }
  int worshippers = 0;
  for (const TypeId type : rules.buildings.ids()) {
    const int each = rules.buildings[type].worshippers;
    if (each > 0) worshippers += each * working_buildings(state, type);
  }
  return std::min(100, percent(worshippers, population(state)));
}

std::vector<Factor> culture_factors(const Rules& rules, const State& state) {
  const int temples = temple_coverage(rules, state);
  std::vector<Factor> factors{{Message("city-factor-temples").number("percent", temples),
                               band_value(rules.ratings.temple_culture, temples)}};
  const Provision provision = provision_of(rules, state);
  for (const Id<Service> id : rules.services.ids()) {
    const Service& service = rules.services[id];
    if (service.culture.empty()) continue;
    const int coverage = coverage_of(rules, state, provision, id);
    factors.push_back(
        {Message("city-factor-coverage").term("service", service.key).number("percent", coverage),
         band_value(service.culture, coverage)});
  }
  return factors;
}

std::vector<Factor> favour_factors(const Rules& rules, const State& state, int unpaid_years) {
  const int ranks_above = state.career.salary.value - state.script.rank.value;
  return without_zeros(
      {{Message("city-factor-time"), rules.ratings.yearly_favour},
       {Message(unpaid_years > 0 ? "city-factor-tribute-unpaid" : "city-factor-tribute-paid"),
        band_value(rules.ratings.favour_by_unpaid_years, unpaid_years)},
       {Message("city-factor-modest-salary"), ranks_above < 0 ? rules.emperor.modest_salary : 0},
       {Message("city-factor-high-salary"),
        std::max(0, ranks_above) * rules.emperor.salary_per_rank}});
}

std::vector<Factor> prosperity_factors(const Rules& rules, const State& state, int unpaid_years) {
  const ProsperityRules& terms = rules.ratings.prosperity;
  const Finance& finance = state.finance;
  const Census& census = state.caches.census;
  const Housing housing = survey_housing(rules, state);
  const bool gained = finance.treasury() + finance.this_year.building > finance.this_year.opening;
  const int idle = unemployment(rules, state);
  const int premium = mean_wage(rules, state) - finance.rome_wage;
  return without_zeros(
      {{Message(gained ? "city-factor-gain" : "city-factor-loss"),
        gained ? terms.gain : terms.loss},
       {Message("city-factor-unemployment").number("percent", idle),
        band_value(terms.unemployment, idle)},
       {Message("city-factor-varied-food"), band_value(terms.food_kinds, housing.most_kinds_eaten)},
       {Message("city-factor-wage").number("wage", finance.rome_wage),
        band_value(terms.wage, premium)},
       {Message("city-factor-humble"),
        band_value(terms.humble_share, percent(housing.humble_people, census.people))},
       {Message("city-factor-patricians"),
        band_value(terms.patrician_share,
                   percent(census.people - census.plebeians, census.people))},
       {Message("city-factor-tribute-unpaid"), unpaid_years > 0 ? terms.unpaid_tribute : 0},
       {Message("city-factor-races"), has_prospering_show(rules, state) ? terms.show : 0}});
}

std::vector<Factor> peace_factors(const Rules& rules, const State& state) {
  const RatingRules& terms = rules.ratings;
  const Unrest& unrest = state.unrest;
  const int ruins = state.ruins_this_year;
  return without_zeros({{Message("city-factor-calm").number("years", state.calm_years),
                         band_value(terms.peace_by_calm_years, state.calm_years)},
                        {Message("city-factor-crime"),
                         unrest.protests + unrest.thefts > 0 ? terms.peace_for_crime : 0},
                        {Message("city-factor-riot"), unrest.riots > 0 ? terms.peace_for_riot : 0},
                        {Message("city-factor-ruins").number("buildings", ruins),
                         std::min(ruins, terms.most_ruins_counted) * terms.peace_per_ruin}});
}

int prosperity_ceiling(const Rules& rules, const State& state) {
  const Housing housing = survey_housing(rules, state);
  return housing.houses == 0 ? 0 : std::min(100, housing.prosperity / housing.houses);
}

void rate_culture(const Rules& rules, State& state) {
  state.ratings.culture =
      population(state) == 0 ? 0 : std::clamp(sum_of(culture_factors(rules, state)), 0, 100);
}

void rate_favour(const Rules& rules, State& state) {
  change_rating(state.ratings.favour,
                sum_of(favour_factors(rules, state, state.finance.unpaid_years)));
}

void rate_prosperity(const Rules& rules, State& state) {
  int& prosperity = state.ratings.prosperity;
  change_rating(prosperity, sum_of(prosperity_factors(rules, state, state.finance.unpaid_years)));
  prosperity = std::min(prosperity, prosperity_ceiling(rules, state));
}

void rate_peace(const Rules& rules, State& state) {
  change_rating(state.ratings.peace, sum_of(peace_factors(rules, state)));
  const bool calm = state.ruins_this_year == 0 && state.unrest.riots == 0;
  state.calm_years = calm ? state.calm_years + 1 : 0;
  state.ruins_this_year = 0;
  state.unrest = {};
}

void record_month(const Rules& rules, State& state) {
  const Ratings& ratings = state.ratings;
  state.history.push_back({.population = population(state),
                           .treasury = state.finance.treasury(),
                           .sentiment = city_sentiment(rules, state),
                           .health = state.health,
                           .unemployment = unemployment(rules, state),
                           .culture = ratings.culture,
                           .prosperity = ratings.prosperity,
                           .peace = ratings.peace,
                           .favour = ratings.favour});
  if (count_of(state.history) > rules.time.months_remembered) {
    state.history.erase(state.history.begin());
  }
}

}  // namespace limes::city
