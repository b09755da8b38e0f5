#include "city/houses/sentiment.hpp"

#include "city/houses/residents.hpp"
#include "city/time/calendar.hpp"
#include "city/work/labour.hpp"

namespace limes::city {
namespace {

/// Tents are resented the more, the fewer live in them and the finer the rest of the town.
int tent_envy(const Rules& rules, const State& state) {
  int in_tents = 0;
  bool large_houses = false;
  bool patricians = false;
  for (const Building& building : state.buildings) {
    if (!building.inhabited()) continue;
    const HouseLevel& level = rules.houses[building.house->level];
    if (level.tent) in_tents += count_of(building.house->residents);
    large_houses = large_houses || level.side > 1;
    patricians = patricians || level.patrician;
  }
  const SentimentRules& mood = rules.sentiment;
  const int share = percent(in_tents, population(state));
  if (patricians) return band_value(mood.tents_beside_patricians, share);
  return band_value(large_houses ? mood.tents_beside_large_houses : mood.tents, share);
}

int feel_last_meal(const SentimentRules& mood, House& house) {
  house.hunger = house.kinds_eaten > 0 ? 0 : std::min(house.hunger + 1, mood.worst_hunger);
  return house.kinds_eaten > 0 ? band_value(mood.food_kinds, house.kinds_eaten) : -house.hunger;
}

}  // namespace

int city_sentiment(const Rules& rules, const State& state) {
  int sum = 0;
  int houses = 0;
  for (const Building& building : state.buildings) {
    if (!building.inhabited()) continue;
    sum += building.house->sentiment;
    ++houses;
  }
  return houses == 0 ? rules.sentiment.without_houses : sum / houses;
}

int common_sentiment_change(const Rules& rules, int tax_rate, int wage, int unemployment) {
  const SentimentRules& mood = rules.sentiment;
  const int premium = wage - rules.finance.rome_wage;
  const int for_wage =
      premium < 0 ? std::min(-1, premium / mood.low_wage_divisor) : band_value(mood.wage, premium);
  return band_value(mood.tax, tax_rate) + for_wage + band_value(mood.unemployment, unemployment);
}

void update_sentiment(const Rules& rules, State& state) {
  const SentimentRules& mood = rules.sentiment;
  const int day = today(rules, state);
  if (day % mood.days_between != 0) return;

  const int people = population(state);
  const int base = rules.difficulties[state.difficulty].sentiment;
  const int in_village =
      std::max(mood.village_floor, base + (people < mood.hamlet_below ? mood.newcomer_bonus : 0));
  const int common = common_sentiment_change(rules, state.finance.tax_rate, state.finance.wage,
                                             unemployment(rules, state));
  const int for_tents = day / mood.days_between % 2 == 1 ? tent_envy(rules, state) : 0;

  for (Building& building : state.buildings) {
    if (!building.house) continue;
    House& house = *building.house;
    if (!house.inhabited()) {
      house.sentiment = base + mood.newcomer_bonus;
    } else if (people < mood.village_below) {
      house.sentiment = in_village;
    } else {
      house.sentiment += common;
      house.sentiment += rules.houses[house.level].tent ? for_tents : feel_last_meal(mood, house);
    }
    house.sentiment = std::clamp(house.sentiment, 0, 100);
  }
}

}  // namespace limes::city
