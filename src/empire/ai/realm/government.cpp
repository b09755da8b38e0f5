#include "empire/ai/goals.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/realm/weariness.hpp"

namespace limes::empire::ai {
namespace {

constexpr int reform_interval = 8;
constexpr int turns_to_repay = 40;

int population_of(const View& view) {
  int citizens = 0;
  for (const CityId id : view.me().cities) citizens += view.city(id)->size();
  return citizens;
}

int weariness_percent(const View& view) {
  int share = 0;
  for (const PlayerId rival : view.contacts()) {
    if (!view.me().at_war_with(rival)) continue;
    share = std::max(share, weary_percent(view.rules(), view.me().relations[rival].weariness));
  }
  return share;
}

/// A rough reckoning of what a government would bring in, in gold each turn.
int yield_under(const Council& council, const Government& government) {
  const View& view = council.view;
  const int citizens = population_of(view);
  int free_units = 0;
  int policed = 0;
  for (const CityId id : view.me().cities) {
    const int size = view.city(id)->size();
    free_units += government.free_units[tier_of(council.rules, size)];
    policed += std::min({government.police, 2, size / 3});
  }
  int gold = government.commerce_bonus * (citizens + council.city_count()) + policed;
  gold -= scaled(citizens, government.distance_percent, 250);
  gold -= std::max(0, count_of(view.my_units()) - free_units) * government.unit_upkeep;
  if (government.tile_cap) gold -= citizens / 2;
  if (government.hurrying == Hurrying::gold) gold += council.city_count() / 2;
  if (government.weary) gold -= scaled(citizens, weariness_percent(view), 100);
  return gold;
}

}  // namespace

void reform_government(Council& council) {
  const View& view = council.view;
  if (!council.every(reform_interval) || view.me().revolution) return;
  if (council.turns_left() < turns_to_repay) return;

  const auto yield = [&](GovernmentId id) {
    return yield_under(council, council.rules.governments[id]);
  };
  const std::vector<GovernmentId> choices = view.government_choices();
  const auto best = std::ranges::max_element(choices, {}, yield);
  if (best == choices.end()) return;
  // The gain must pay for the anarchy.
  if (yield(*best) - yield(view.me().government) > population_of(view) / 2) {
    council.order(Revolt{*best});
  }
}

}  // namespace limes::empire::ai
