#include "empire/cities/growth.hpp"

#include "empire/cities/citizens.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/land/water.hpp"
#include "empire/realm/difficulty.hpp"
#include "empire/realm/effects.hpp"
#include "empire/state/events.hpp"

namespace limes::empire {

int food_box(const Rules& rules, const State& state, const City& city) {
  return handicapped(rules, state, city.owner, rules.tiers[tier_of(rules, city.size())].food_box);
}

bool may_grow(const Rules& rules, const State& state, const City& city) {
  const Tier& next = rules.tiers[tier_of(rules, city.size() + 1)];
  if (next.from_size <= city.size()) return true;
  if (next.fresh_water_suffices && has_fresh_water(state.world, city.at)) return true;
  return std::ranges::any_of(city.improvements, [&](const Built& building) {
    return rules.improvements[building.improvement].allows_size == city.size();
  });
}

std::optional<int> turns_to_grow(const Rules& rules, const State& state, const City& city,
                                 int surplus) {
  if (surplus <= 0 || !may_grow(rules, state, city)) return std::nullopt;
  const int turns = divide_up(std::max(1, food_box(rules, state, city) - city.food), surplus);
  return city.boon.stunted ? std::max(2, turns) : turns;
}

void store_food(const Rules& rules, State& state, City& city, int surplus) {
  const int box = food_box(rules, state, city);
  city.food = std::min(box, city.food + surplus);
  if (city.food < 0) {
    city.food = 0;
    if (city.size() == 1) return;
    resize_city(rules, state, city, city.size() - 1);
    notify(state, city.owner, Tone::bad, city.at,
           Message("empire-starved").text("city", city.name));
  } else if (city.food == box && !city.boon.stunted && may_grow(rules, state, city)) {
    const bool granary = has_a(rules, city, &Improvement::granary) ||
                         wonder_effect(rules, state, city.owner, &Improvement::realm_granary) > 0;
    city.food = granary ? box / 2 : 0;
    resize_city(rules, state, city, city.size() + 1);
    notify(state, city.owner, Tone::plain, city.at,
           Message("empire-grew").text("city", city.name).number("size", city.size()));
  }
}

}  // namespace limes::empire
