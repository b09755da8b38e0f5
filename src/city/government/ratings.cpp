#include "city/government/ratings.hpp"

#include "city/houses/residents.hpp"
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

bool reaches(int people, const Ratings& ratings, const Goals& goals) {
  const Ratings& asked = goals.ratings;
  return people >= goals.population && ratings.culture >= asked.culture &&
         ratings.prosperity >= asked.prosperity && ratings.peace >= asked.peace &&
         ratings.favour >= asked.favour;
}

}  // namespace

void rate_culture(const Rules& rules, State& state) {
  int worshippers = 0;
  for (const Building& building : state.buildings) {
    if (building.work && building.work->workers == 0) continue;
    worshippers += rules.buildings[building.type].worshippers;
  }
  const int coverage = percent(worshippers, population(state));
  state.ratings.culture = std::clamp(band_value(rules.ratings.temple_culture, coverage), 0, 100);
}

void rate_favour(const Rules& rules, State& state) {
  const int for_tribute =
      band_value(rules.ratings.favour_by_unpaid_years, state.finance.unpaid_years);
  change_rating(state.ratings.favour, rules.ratings.yearly_favour + for_tribute);
}

void rate_prosperity(const Rules& rules, State& state) {
  const ProsperityRules& terms = rules.ratings.prosperity;
  const Finance& finance = state.finance;
  const Census& census = state.caches.census;
  const Housing housing = survey_housing(rules, state);
  const bool gained = finance.treasury() + finance.this_year.building > finance.this_year.opening;
  const int mean_wage = finance.wage_months / rules.time.months_per_year;

  int change = gained ? terms.gain : terms.loss;
  change += band_value(terms.unemployment, unemployment(rules, state));
  change += band_value(terms.food_kinds, housing.most_kinds_eaten);
  change += band_value(terms.wage, mean_wage - rules.finance.rome_wage);
  change += band_value(terms.humble_share, percent(housing.humble_people, census.people));
  change +=
      band_value(terms.patrician_share, percent(census.people - census.plebeians, census.people));
  if (finance.unpaid_years > 0) change += terms.unpaid_tribute;

  change_rating(state.ratings.prosperity, change);
  const int ceiling = housing.houses == 0 ? 0 : housing.prosperity / housing.houses;
  state.ratings.prosperity = std::min(state.ratings.prosperity, ceiling);
}

void rate_peace(const Rules& rules, State& state) {
  const RatingRules& terms = rules.ratings;
  const int ruins = std::exchange(state.ruins_this_year, 0);
  change_rating(state.ratings.peace,
                band_value(terms.peace_by_calm_years, state.calm_years) +
                    std::min(ruins, terms.most_ruins_counted) * terms.peace_per_ruin);
  state.calm_years = ruins > 0 ? 0 : state.calm_years + 1;
}

void judge_goals(const Rules& rules, State& state) {
  if (state.outcome) return;
  const Goals& goals = state.goals;
  const bool open_play = !goals.housing && reaches(0, {}, goals);
  if (!open_play && reaches(population(state), state.ratings, goals) &&
      (!goals.housing || people_housed(state, goals.housing->level) >= goals.housing->people)) {
    state.outcome = Outcome::won;
    announce(state, Message("city-won"));
  } else if (goals.years && state.tick / rules.time.ticks_per_year() >= *goals.years) {
    state.outcome = Outcome::lost;
    announce(state, Message("city-lost"));
  }
}

}  // namespace limes::city
