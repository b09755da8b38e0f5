#include "city/houses/sentiment.hpp"

#include "city/houses/residents.hpp"
#include "city/time/calendar.hpp"
#include "city/work/labour.hpp"

namespace limes::city {
namespace {

int hunger_after_update(const Rules& rules, const House& house) {
  return house.kinds_eaten > 0 ? 0 : std::min(house.hunger + 1, rules.sentiment.worst_hunger);
}

}  // namespace

int city_sentiment(const Rules& rules, const State& state) {
  const Census& census = state.caches.census;
  return census.houses == 0 ? rules.sentiment.without_houses : census.sentiment / census.houses;
}

void set_sentiment(const Rules& rules, State& state, House& house, int sentiment) {
  const int before = std::exchange(house.sentiment, std::clamp(sentiment, 0, 100));
  const int content = rules.crime.content_from;
  if (house.sentiment >= content) house.offence = Offence::none;
  if (!house.inhabited()) return;
  Census& census = state.caches.census;
  census.sentiment += house.sentiment - before;
  census.discontented +=
      static_cast<int>(house.sentiment < content) - static_cast<int>(before < content);
}

void sway_all_houses(const Rules& rules, State& state, int change, int most) {
  for (const BuildingId id : state.caches.houses) {
    House& house = *state.buildings[id].house;
    set_sentiment(rules, state, house, std::min(house.sentiment, most) + change);
  }
}

CommonFeeling common_feeling(const Rules& rules, const Finance& finance, int people,
                             int unemployment) {
  const SentimentRules& mood = rules.sentiment;
  const int premium = finance.wage - finance.rome_wage;
  return {.tax = band_value(mood.tax, finance.tax_rate),
          .wage = premium < 0 ? std::min(-1, premium / mood.low_wage_divisor)
                              : band_value(mood.wage, premium),
          .unemployment = std::max(band_value(mood.unemployment, unemployment),
                                   band_value(mood.worst_for_unemployment, people))};
}

/// Tents are resented the more, the fewer live in them and the finer the rest of the town.
int tent_envy(const Rules& rules, const State& state) {
  int in_tents = 0;
  bool large_houses = false;
  for (const BuildingId id : state.caches.houses) {
    const House& house = *state.buildings[id].house;
    const HouseLevel& level = rules.houses[house.level];
    if (level.tent) in_tents += count_of(house.residents);
    large_houses = large_houses || (level.side > 1 && house.inhabited());
  }
  const SentimentRules& mood = rules.sentiment;
  const int share = percent(in_tents, population(state));
  if (state.caches.census.plebeians < population(state)) {
    return band_value(mood.tents_beside_patricians, share);
  }
  return band_value(large_houses ? mood.tents_beside_large_houses : mood.tents, share);
}

int feeling_about_food(const Rules& rules, const House& house) {
  if (house.kinds_eaten == 0) return -hunger_after_update(rules, house);
  return band_value(rules.sentiment.food_kinds, house.kinds_eaten);
}

void update_sentiment(const Rules& rules, State& state) {
  const SentimentRules& mood = rules.sentiment;
  const int day = today(rules, state);
  if (day % mood.days_between != 0) return;

  const int people = population(state);
  const int base = rules.difficulties[state.difficulty].sentiment;
  const int in_village =
      std::max(mood.village_floor, base + (people < mood.hamlet_below ? mood.newcomer_bonus : 0));
  const int common =
      common_feeling(rules, state.finance, people, unemployment(rules, state)).sum() +
      state.charter.sentiment;
  const int for_tents = day / mood.days_between % 2 == 1 ? tent_envy(rules, state) : 0;

  for (const BuildingId id : state.caches.houses) {
    House& house = *state.buildings[id].house;
    int sentiment = house.sentiment + common;
    if (!house.inhabited()) {
      sentiment = base + mood.newcomer_bonus;
    } else if (people < mood.village_below) {
      sentiment = in_village;
    } else if (rules.houses[house.level].tent) {
      sentiment += for_tents;
    } else {
      sentiment += feeling_about_food(rules, house);
      house.hunger = hunger_after_update(rules, house);
    }
    set_sentiment(rules, state, house, sentiment);
  }
}

}  // namespace limes::city
