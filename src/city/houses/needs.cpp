#include "city/houses/needs.hpp"

#include "city/houses/coverage.hpp"
#include "city/houses/growth.hpp"
#include "city/layout/desirability.hpp"
#include "city/layout/water.hpp"
#include "city/time/calendar.hpp"
#include "city/trade/deals.hpp"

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
  // Wine in the house is proof of one source.
  asked[Need::wine_sources] = needs.wine_sources > 1 ? needs.wine_sources : 0;
  asked[Need::room] = level.side;
  return asked;
}

}  // namespace

Commons commons_of(const Rules& rules, const State& state) {
  return {entertainment_bonus(rules, state), wine_sources(rules, state, rules.housing.wine)};
}

Amounts supplies_of(const Rules& rules, const State& state, const Commons& commons,
                    const Building& home) {
  const House& house = *home.house;
  Amounts has;
  has[Need::desirability] = desirability_of(state, home);
  has[Need::water] = water_in(state, home.footprint);
  has[Need::entertainment] = commons.entertainment;
  has[Need::wine_sources] = commons.wine_sources;
  has[Need::room] = home.footprint.width;
  for (const GoodId good : rules.goods.ids()) {
    if (house.stock[good] > 0 && rules.goods[good].food) ++has[Need::food];
  }
  const int day = today(rules, state);
  const auto is_served = [&](Id<Service> id) { return house.served_until[id] > day; };
  for (const Id<Service> id : rules.services.ids()) {
    if (!is_served(id)) continue;
    const Service& service = rules.services[id];
    if (std::ranges::all_of(service.builds_on, is_served)) has[service.meets] += service.points;
  }
  return has;
}

Amounts prospects_of(const Rules& rules, const State& state, const Commons& commons,
                     const Building& home) {
  Amounts has = supplies_of(rules, state, commons, home);
  if (const std::optional<Rect> site = site_for_next_level(rules, state, home)) {
    has[Need::room] = site->width;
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
