#include "city/houses/needs.hpp"

#include "city/layout/desirability.hpp"
#include "city/layout/water.hpp"
#include "city/time/calendar.hpp"

namespace limes::city {
namespace {

Amounts asked_by(const HouseLevel& level, int desirability) {
  const Needs& needs = level.needs;
  Amounts asked;
  asked[Need::desirability] = desirability;
  asked[Need::water] = needs.water;
  asked[Need::food] = needs.food_kinds;
  asked[Need::gods] = needs.gods;
  asked[Need::entertainment] = needs.entertainment;
  asked[Need::education] = needs.education;
  asked[Need::medicine] = needs.medicine;
  asked[Need::baths] = needs.baths;
  asked[Need::barber] = needs.barber;
  asked[Need::room] = level.side;
  return asked;
}

}  // namespace

Amounts supplies_of(const Rules& rules, const State& state, const Building& home) {
  const House& house = *home.house;
  Amounts has;
  has[Need::desirability] = desirability_of(state, home);
  has[Need::water] = water_in(state, home.footprint);
  has[Need::room] = home.footprint.width;
  for (const GoodId good : rules.goods.ids()) {
    if (house.stock[good] > 0 && rules.goods[good].food) ++has[Need::food];
  }
  const int day = today(rules, state);
  for (const Id<Service> id : rules.services.ids()) {
    if (house.served_until[id] > day) has[rules.services[id].meets] += rules.services[id].points;
  }
  return has;
}

Amounts asked_to_stay(const Rules& rules, const House& house) {
  const HouseLevel& level = rules.houses[house.level];
  return asked_by(level, level.decline_at + 1);
}

Amounts asked_to_rise(const Rules& rules, const House& house) {
  return asked_by(rules.houses[*next_level(rules, house)], rules.houses[house.level].grow_at);
}

bool holds_wares(const House& house, const HouseLevel& level) {
  return std::ranges::all_of(level.needs.wares, [&](GoodId ware) { return house.stock[ware] > 0; });
}

std::optional<LevelId> next_level(const Rules& rules, const House& house) {
  const LevelId next{house.level.value + 1};
  return rules.houses.contains(next) ? std::optional{next} : std::nullopt;
}

}  // namespace limes::city
