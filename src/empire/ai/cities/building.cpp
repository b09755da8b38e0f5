#include "empire/ai/cities/culture.hpp"
#include "empire/ai/cities/needs.hpp"

namespace limes::empire::ai {
namespace {

constexpr int longest_wonder = 60;  // Turns.
constexpr int cities_before_wonders = 4;

int economic_worth(const Council& council, const Workshop& shop, const Improvement& improvement) {
  const Output& output = shop.output;
  const int commerce = output.gross.commerce - output.corruption;
  const int science = council.ambition == Ambition::science ? improvement.science_percent * 3 / 2
                                                            : improvement.science_percent;
  int worth = (science + improvement.tax_percent * 2 / 3) * commerce / 8;
  worth += improvement.shields_percent * output.shields / 4;
  worth += improvement.tile_commerce * shop.city.size() * 10;
  if (improvement.courthouse) worth += 9 * (output.waste + output.corruption);
  if (improvement.second_seat) worth += 12 * (output.waste + output.corruption);
  if (improvement.harbour) worth += shop.city.linked ? 30 : 50;
  return worth;
}

int civic_worth(const Workshop& shop, const Improvement& improvement) {
  const City& city = shop.city;
  const int restless = std::min(2, city.specialists(Specialist::entertainer));
  int worth = improvement.calms * (22 * restless + city.size());
  if (improvement.market) worth += 4 * count_of(city.resources);
  if (improvement.granary && shop.output.food >= 2) worth += 40;
  if (improvement.allows_size == city.size() && shop.output.food > 0) worth += 90;
  return worth;
}

int military_worth(const Council& council, const Needs& needs, const Workshop& shop,
                   const Improvement& improvement) {
  // Walls that must be stormed keep their worth under bombardment, so they are raised even then,
  // before anything but someone to man them.
  const bool beset = improvement.walls && council.view.has_sieges() && shop.post.manned > 0 &&
                     is_near(council.view, council.threats, shop.city.at, alarm_steps);
  if (beset) return 135;
  if (improvement.walls && shop.on_frontier) {
    if (needs.at_war) return 85;
    return council.view.has_sieges() ? 65 : 50;
  }
  if (improvement.barracks && shop.output.shields >= 5) return council.target ? 76 : 30;
  return 0;
}

int wonder_worth(const Council& council, const Improvement& wonder) {
  const int per_city = 4 * (wonder.realm_calms + wonder.realm_joy) + 2 * wonder.realm_work +
                       wonder.realm_defence / 20 + (wonder.realm_granary ? 4 : 0) +
                       (wonder.realm_veterans ? 3 : 0);
  return 25 + 3 * wonder.culture + per_city * std::min(council.city_count(), 12) +
         25 * wonder.free_techs + 2 * wonder.realm_free_units + 5 * wonder.realm_ship_moves;
}

/// One city at a time, and only one that is among the realm's busiest.
bool may_undertake(const Needs& needs, const Workshop& shop, ImprovementId id) {
  return needs.on_order(ImprovementItem{id}) == 0 &&
         3 * shop.output.shields >= 2 * needs.most_shields;
}

bool can_afford_wonder(const Council& council, const Needs& needs, const Workshop& shop,
                       ImprovementId id, int turns) {
  if (council.city_count() < cities_before_wonders || turns > longest_wonder) return false;
  if (is_seat_of_culture(council, shop.city)) return needs.on_order(ImprovementItem{id}) == 0;
  return needs.wonders_on_order <= council.city_count() / 12 && may_undertake(needs, shop, id) &&
         council.ambition != Ambition::culture;
}

bool opens_a_victory(const Council& council, const Improvement& improvement) {
  const auto is_open = [&](Victory kind) {
    return std::ranges::count(council.rules.victories, kind) > 0;
  };
  if (improvement.council) return is_open(Victory::diplomacy);
  if (!improvement.project || !is_open(Victory::project)) return false;
  const ImprovementId id = council.rules.improvements.id_of(improvement);
  return std::ranges::none_of(council.view.me().cities,
                              [&](CityId city) { return council.view.city(city)->has(id); });
}

}  // namespace

int improvement_urgency(const Council& council, const Needs& needs, const Workshop& shop,
                        ImprovementId id) {
  const Improvement& improvement = council.rules.improvements[id];
  if (improvement.palace) return 0;
  if (improvement.upkeep > 0 && needs.income < 2 * improvement.upkeep) return 0;
  if (improvement.second_seat && needs.on_order(ImprovementItem{id}) > 0) return 0;
  if (opens_a_victory(council, improvement)) return may_undertake(needs, shop, id) ? 130 : 0;

  const int missing = council.view.cost_of(ImprovementItem{id}) - shop.city.shields;
  const int turns = std::max(0, missing) / std::max(1, shop.output.shields);
  int worth = 0;
  if (improvement.wonder) {
    if (!can_afford_wonder(council, needs, shop, id, turns)) return 0;
    worth += wonder_worth(council, improvement);
  }
  worth += economic_worth(council, shop, improvement) + civic_worth(shop, improvement) +
           military_worth(council, needs, shop, improvement) +
           culture_urgency(council, shop.city, improvement, turns);
  return worth - turns / 2;
}

}  // namespace limes::empire::ai
