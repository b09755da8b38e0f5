#include "empire/borders/culture.hpp"

#include "empire/borders/territory.hpp"
#include "empire/state/events.hpp"
#include "empire/turn/turn.hpp"

namespace limes::empire {

int culture_rate(const Rules& rules, const Built& building, int turn) {
  const int culture = rules.improvements[building.improvement].culture;
  if (culture == 0) return 0;
  const bool ancient = year_of(rules, turn) - building.year >= rules.borders.doubling_years;
  return ancient ? 2 * culture : culture;
}

int culture_from_buildings(const Rules& rules, const City& city, int turn) {
  int rate = 0;
  for (const Built& building : city.improvements) rate += culture_rate(rules, building, turn);
  return rate;
}

int culture_rate(const Rules& rules, const City& city, int turn) {
  return culture_from_buildings(rules, city, turn) + city.boon.culture;
}

int culture_of(const State& state, PlayerId player) {
  std::int64_t total = 0;
  for (const CityId id : state.players[player].cities) total += state.cities[id].culture();
  return static_cast<int>(std::min<std::int64_t>(total, INT32_MAX));
}

void add_culture(City& city, int amount) {
  auto share = std::ranges::find(city.cultures, city.owner, &CultureTotal::player);
  if (share == city.cultures.end()) share = city.cultures.insert(share, {city.owner, 0});
  share->total = std::min(most_culture, share->total + amount);
}

void spread_culture(const Rules& rules, State& state) {
  for (City& city : state.cities) {
    const int old_level = culture_level(city.culture(), rules.borders.factor);
    add_culture(city, culture_rate(rules, city, state.turn));
    const int level = culture_level(city.culture(), rules.borders.factor);
    if (level > old_level) {
      notify(state, city.owner, Tone::good, city.at,
             Message("empire-culture-rose")
                 .text("city", city.name)
                 .term("culture-level", rules.culture_levels[Id<CultureLevel>{level - 1}].key)
                 .number("rings", level));
    }
  }
  recompute_borders(rules, state);
}

}  // namespace limes::empire
