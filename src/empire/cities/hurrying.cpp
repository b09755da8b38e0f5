#include "empire/cities/hurrying.hpp"

#include "empire/cities/citizens.hpp"
#include "empire/cities/production.hpp"

namespace limes::empire {

Checked<HurryPrice> hurry_price(const Rules& rules, const State& state, const City& city) {
  const int missing =
      city.building ? cost_of(rules, state, city.owner, *city.building) - city.shields : 0;
  if (missing <= 0) return refuse("empire-nothing-to-hurry");
  if (is_great_work(rules, *city.building)) return refuse("empire-cannot-hurry-wonder");
  if (city.temper == Temper::disorder || city.resisters() > 0) {
    return refuse("empire-cannot-hurry-unrest");
  }

  const int charged =
      city.shields == 0 ? scaled(missing, rules.city.hurry_empty_percent, 100) : missing;
  const Government& government = rules.governments[state.players[city.owner].government];
  if (government.hurrying == Hurrying::gold) {
    return HurryPrice{.gold = charged * rules.city.hurry_gold_per_shield};
  }
  if (government.hurrying == Hurrying::none) return refuse("empire-cannot-hurry-government");
  const int citizens = divide_up(charged, rules.city.hurry_shields_per_citizen);
  if (2 * citizens > city.size()) {
    return refuse(Message("empire-too-few-citizens").number("citizens", citizens));
  }
  return HurryPrice{.citizens = citizens};
}

void hurry(const Rules& rules, State& state, City& city) {
  const HurryPrice price = *hurry_price(rules, state, city);
  state.players[city.owner].gold -= price.gold;
  city.hurried = true;
  city.anger += price.citizens * rules.city.hurry_anger_turns;
  city.shields = cost_of(rules, state, city.owner, *city.building);
  resize_city(rules, state, city, city.size() - price.citizens);
}

}  // namespace limes::empire
