#include "empire/ai/goals.hpp"

namespace limes::empire::ai {
namespace {

constexpr int spending_interval = 3;
constexpr int gold_kept = 20;
constexpr int gold_kept_per_city = 2;

int spare_gold(const Council& council) {
  return council.view.me().gold - gold_kept - gold_kept_per_city * council.city_count();
}

bool is_in_peril(const Council& council, const City& city) {
  const auto* order = std::get_if<UnitItem>(&*city.building);
  return order != nullptr && council.rules.units[order->unit].is_soldier() &&
         is_near(council.view, council.threats, city.at, danger_steps) &&
         council.view.units_at(city.at).size() < 2;
}

/// Gold buys any building. Citizens are spent only where they are unhappy anyway.
bool is_a_bargain(const Council& council, const City& city, HurryPrice price) {
  if (!std::holds_alternative<ImprovementItem>(*city.building) || city.shields == 0) return false;
  if (price.citizens == 0) return 2 * price.gold <= spare_gold(council);
  return city.anger == 0 && price.citizens <= city.specialists(Specialist::entertainer);
}

void upgrade_soldiers(const Council& council) {
  const View& view = council.view;
  for (const UnitId id : view.my_units()) {
    if (spare_gold(council) <= 0) return;
    if (!council.type_of(id).replaced_by || view.city_at(view.unit(id)->at) == nullptr) continue;
    if (view.check(Upgrade{id})) council.order(Upgrade{id});
  }
}

}  // namespace

void spend_surplus(Council& council) {
  const View& view = council.view;
  const bool shopping = council.every(spending_interval);
  if (shopping) upgrade_soldiers(council);
  for (const CityId id : view.my_cities()) {
    const City& city = *view.city(id);
    if (!city.building) continue;
    const bool urgent = is_in_peril(council, city);
    if (!urgent && !shopping) continue;
    const Checked<HurryPrice> price = view.hurry_price(city);
    if (price && (urgent || is_a_bargain(council, city, *price)) && view.check(Hurry{id})) {
      council.order(Hurry{id});
    }
  }
}

}  // namespace limes::empire::ai
