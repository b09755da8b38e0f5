#include "empire/ai/cities/needs.hpp"
#include "empire/ai/goals.hpp"

namespace limes::empire::ai {
namespace {

constexpr int review_turns = 6;
constexpr int frontier_steps = 6;
constexpr int project_urgency = 98;

int part_urgency(const Council& council, const Needs& needs, const Workshop& shop, PartId part) {
  const int under_way = council.view.me().parts[part] + needs.on_order(PartItem{part});
  const bool busy = 5 * shop.output.shields >= 2 * needs.most_shields;
  return busy && under_way < council.rules.parts[part].count ? project_urgency : 0;
}

int urgency_of(Council& council, Needs& needs, const Workshop& shop, const Item& item) {
  if (const auto* order = std::get_if<UnitItem>(&item)) {
    return unit_urgency(council, needs, shop, council.rules.units[order->unit]);
  }
  if (const auto* order = std::get_if<ImprovementItem>(&item)) {
    return improvement_urgency(council, needs, shop, order->improvement);
  }
  if (const auto* order = std::get_if<PartItem>(&item)) {
    return part_urgency(council, needs, shop, order->part);
  }
  return 1;
}

bool needs_an_order(const Council& council, const City& city) {
  const View& view = council.view;
  if (!city.building) return true;
  const auto* order = std::get_if<UnitItem>(&*city.building);
  const bool arming = order != nullptr && council.rules.units[order->unit].is_soldier();
  if (!arming && is_near(view, council.threats, city.at, danger_steps) &&
      view.units_at(city.at).empty()) {
    return true;
  }
  if (!council.every(review_turns)) return false;
  // A settler or worker that is paid for may be waiting on a city that will never grow.
  return city.building == Item{WealthItem{}} ||
         (order != nullptr && city.shields > view.cost_of(*order) &&
          view.output_of(city).food <= 0);
}

Item choose_item(Council& council, Needs& needs, const City& city) {
  const View& view = council.view;
  const bool on_frontier = std::ranges::any_of(council.rival_cities, [&](const SeenCity& rival) {
    return view.shape().steps(rival.at, city.at) <= frontier_steps;
  });
  const Workshop shop{city, view.output_of(city),
                      *std::ranges::find(needs.posts, city.at, &Post::at), on_frontier};
  Item best = WealthItem{};
  int most_urgent = 0;
  for (const Item& item : view.build_choices(city)) {
    const int urgency = urgency_of(council, needs, shop, item);
    if (urgency <= most_urgent) continue;
    best = item;
    most_urgent = urgency;
  }
  return best;
}

}  // namespace

void choose_production(Council& council) {
  const View& view = council.view;
  std::optional<Needs> needs;
  for (const CityId id : view.my_cities()) {
    if (!needs_an_order(council, *view.city(id))) continue;
    if (!needs) needs.emplace(council);
    const Item best = choose_item(council, *needs, *view.city(id));
    if (best != view.city(id)->building && council.order(Build{id, best})) needs->add_order(best);
  }
}

}  // namespace limes::empire::ai
