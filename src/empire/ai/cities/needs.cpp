#include "empire/ai/cities/needs.hpp"

#include "empire/ai/land/sites.hpp"

namespace limes::empire::ai {
namespace {

// Percent of the income that may go on the upkeep of units.
constexpr int wartime_army_share = 40;
constexpr int peacetime_army_share = 20;

int roadless_fields(const View& view, const City& city) {
  return static_cast<int>(std::ranges::count_if(city.citizens, [&](const Citizen& citizen) {
    return citizen.tile && view.terrain(*citizen.tile).is_land() && !view.has_road(*citizen.tile);
  }));
}

}  // namespace

Needs::Needs(Council& council)
    : posts(list_posts(council)), at_war(council.at_war()), council_(council) {
  const View& view = council.view;
  const Budget budget = view.budget(Rates{});
  const int upkeep = std::max(1, council.rules.governments[view.me().government].unit_upkeep);
  const int army_share =
      at_war || council.ambition == Ambition::conquest ? wartime_army_share : peacetime_army_share;
  income = budget.net;
  spare_support = budget.free_units - budget.units +
                  scaled(budget.net + budget.unit_upkeep, army_share, 100) / upkeep;

  for (const UnitId id : view.my_units()) ++units_[council.role(*view.unit(id))];
  for (const Post& post : posts) defenders_wanted += post.wanted;
  int chores = 0;
  for (const CityId id : view.me().cities) {
    const City& city = *view.city(id);
    if (city.building) add_order(*city.building);
    chores += roadless_fields(view, city) + (city.linked ? 0 : 1);
    most_shields = std::max(most_shields, view.output_of(city).shields);
  }
  workers_wanted = std::min(council.city_count() / 2 + chores / 2, council.city_count() * 3 / 2);
}

void Needs::add_order(const Item& item) {
  orders_.push_back(item);
  if (const auto* order = std::get_if<UnitItem>(&item)) {
    ++units_[role_of(council_.rules.units[order->unit])];
    --spare_support;
  }
  if (const auto* order = std::get_if<ImprovementItem>(&item)) {
    if (council_.rules.improvements[order->improvement].wonder) ++wonders_on_order;
  }
}

int Needs::on_order(const Item& item) const {
  return static_cast<int>(std::ranges::count(orders_, item));
}

int Needs::count(Role role) const {
  const auto found = units_.find(role);
  return found == units_.end() ? 0 : found->second;
}

int Needs::settlers_wanted() {
  // Good sites come in clusters, of which a city takes up this many.
  constexpr int sites_per_city = 6;
  if (!sites_) sites_ = count_of(good_sites(council_));
  return std::min(divide_up(*sites_, sites_per_city), 2 + council_.city_count() / 3);
}

}  // namespace limes::empire::ai
