#include "empire/ai/cities/culture.hpp"
#include "empire/ai/cities/needs.hpp"

namespace limes::empire::ai {
namespace {

constexpr int longest_wonder = 60;  // Turns.
constexpr int cities_before_wonders = 4;
constexpr int cities_per_wonder_on_order = 12;
constexpr int most_cities_a_wonder_serves = 12;
constexpr int least_shields_for_barracks = 5;

/// What a building's use adds to its urgency.
namespace worth_for {
constexpr int beset_walls = 135;
constexpr int victory = 130;
constexpr int room_to_grow = 90;
constexpr int wartime_walls = 85;
constexpr int wartime_barracks = 76;
constexpr int walls_to_storm = 65;
constexpr int frontier_walls = 50;
constexpr int linking_harbour = 50;
constexpr int granary = 40;
constexpr int harbour = 30;
constexpr int barracks = 30;
constexpr int wonder = 25;

// For each one.
constexpr int free_tech = 25;
constexpr int freed_entertainer = 22;
constexpr int loss_to_second_seat = 12;
constexpr int enriched_tile = 10;
constexpr int loss_to_courthouse = 9;
constexpr int resource_at_market = 4;
}  // namespace worth_for

int economic_worth(const Council& council, const Workshop& shop, const Improvement& improvement) {
  const Output& output = shop.output;
  const int commerce = output.gross.commerce - output.corruption;
  const int science = council.ambition == Ambition::science ? improvement.science_percent * 3 / 2
                                                            : improvement.science_percent;
  int worth = (science + improvement.tax_percent * 2 / 3) * commerce / 8;
  worth += improvement.shields_percent * output.shields / 4;
  worth += improvement.tile_commerce * shop.city.size() * worth_for::enriched_tile;
  const int losses = output.waste + output.corruption;
  if (improvement.courthouse) worth += worth_for::loss_to_courthouse * losses;
  if (improvement.second_seat) worth += worth_for::loss_to_second_seat * losses;
  if (improvement.harbour) {
    worth += shop.city.linked ? worth_for::harbour : worth_for::linking_harbour;
  }
  return worth;
}

int civic_worth(const Workshop& shop, const Improvement& improvement) {
  const City& city = shop.city;
  const int restless = std::min(2, city.specialists(Specialist::entertainer));
  int worth = improvement.calms * (worth_for::freed_entertainer * restless + city.size());
  if (improvement.market) worth += worth_for::resource_at_market * count_of(city.resources);
  if (improvement.granary && shop.output.food >= 2) worth += worth_for::granary;
  if (improvement.allows_size == city.size() && shop.output.food > 0) {
    worth += worth_for::room_to_grow;
  }
  return worth;
}

int military_worth(const Council& council, const Needs& needs, const Workshop& shop,
                   const Improvement& improvement) {
  // Walls that must be stormed keep their worth under bombardment, so they are raised even then,
  // before anything but someone to man them.
  const bool beset = improvement.walls && council.view.has_sieges() && shop.post.manned > 0 &&
                     is_near(council.view, council.threats, shop.city.at, alarm_steps);
  if (beset) return worth_for::beset_walls;
  if (improvement.walls && shop.on_frontier) {
    if (needs.at_war) return worth_for::wartime_walls;
    return council.view.has_sieges() ? worth_for::walls_to_storm : worth_for::frontier_walls;
  }
  if (improvement.barracks && shop.output.shields >= least_shields_for_barracks) {
    return council.target ? worth_for::wartime_barracks : worth_for::barracks;
  }
  return 0;
}

int wonder_worth(const Council& council, const Improvement& wonder) {
  const int per_city = 4 * (wonder.realm_calms + wonder.realm_joy) + 2 * wonder.realm_work +
                       wonder.realm_defence / 20 + (wonder.realm_granary ? 4 : 0) +
                       (wonder.realm_veterans ? 3 : 0);
  const int cities = std::min(council.city_count(), most_cities_a_wonder_serves);
  return worth_for::wonder + 3 * wonder.culture + per_city * cities +
         worth_for::free_tech * wonder.free_techs + 2 * wonder.realm_free_units +
         5 * wonder.realm_ship_moves;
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
  return needs.wonders_on_order <= council.city_count() / cities_per_wonder_on_order &&
         may_undertake(needs, shop, id) && council.ambition != Ambition::culture;
}

bool opens_a_victory(const Council& council, const Improvement& improvement) {
  if (improvement.council) return is_enabled(council.rules, Victory::diplomacy);
  if (!improvement.project || !is_enabled(council.rules, Victory::project)) return false;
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
  if (opens_a_victory(council, improvement)) {
    return may_undertake(needs, shop, id) ? worth_for::victory : 0;
  }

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
