#include "city/governor/supplies.hpp"

#include "city/governor/duties.hpp"
#include "city/governor/sites.hpp"
#include "city/houses/residents.hpp"
#include "city/work/depots.hpp"

namespace limes::city {
namespace {

int food_for(const Rules& rules, int people) {
  const int months = years_reckoned * rules.time.months_per_year;
  return scaled(people, months, rules.housing.residents_per_unit * rules.supply.load);
}

/// Farms by their yield, and then wharves. One food is kept to, since markets fetch it best.
std::vector<TypeId> food_makers(const Round& round) {
  const auto crop = [&](TypeId type) { return *round.rules.buildings[type].produces; };
  std::vector<TypeId> farms = allowed_of(round, Role::farm);
  std::erase_if(farms, [&](TypeId type) { return !round.rules.goods[crop(type)].food; });
  std::vector<TypeId> makers;
  if (!farms.empty()) {
    makers.push_back(*std::ranges::max_element(
        farms, {}, [&](TypeId type) { return rate_of(round, crop(type)); }));
  }
  if (!allowed_of(round, Role::shipyard).empty()) {
    for (const TypeId wharf : allowed_of(round, Role::wharf)) makers.push_back(wharf);
  }
  return makers;
}

}  // namespace

int output_of(const Round& round, GoodId good) {
  int makers = 0;
  for (const TypeId type : round.rules.buildings.ids()) {
    if (round.rules.buildings[type].produces != good) continue;
    for (const BuildingId id : round.state.caches.by_type[type]) {
      makers += round.state.buildings[id].doors ? 1 : 0;
    }
  }
  return makers * rate_of(round, good);
}

std::optional<TypeId> maker_of(const Round& round, GoodId good) {
  for (const TypeId type : round.rules.buildings.ids()) {
    if (round.rules.buildings[type].produces == good && round.allows(type)) return type;
  }
  return std::nullopt;
}

void provide_food(Round& round) {
  const Rules& rules = round.rules;
  if (round.state.script.rome_feeds) return;
  int grown = 0;
  int stored = 0;
  for (const GoodId good : rules.goods.ids()) {
    if (!rules.goods[good].food) continue;
    grown += output_of(round, good);
    stored += loads_held(rules, round.state, Role::granary, good);
  }
  // Granaries that stay empty show that the carts, or the workers, are not keeping up.
  const bool scarce = stored == 0 && round.has_settled();
  constexpr int times_when_scarce = 3;
  const int spare = rules.governing.spare_food * (scarce ? times_when_scarce : 1);
  const int wanted = scaled(food_for(rules, round.expected), 100 + spare, 100);
  for (const TypeId maker : food_makers(round)) {
    while (grown < wanted && place(round, maker)) {
      grown += rate_of(round, *rules.buildings[maker].produces);
    }
  }
  if (!all_of_role(round.state, Role::wharf).empty() &&
      all_of_role(round.state, Role::shipyard).empty()) {
    for (const TypeId shipyard : allowed_of(round, Role::shipyard)) place(round, shipyard);
  }
}

}  // namespace limes::city
