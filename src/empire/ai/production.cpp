#include <map>

#include "empire/ai/goals.hpp"
#include "empire/cities/improvements.hpp"

// Each choice gets an urgency, and a city builds the most urgent. About 100 is a pressing need,
// 50 a good investment and 10 something to do.
namespace limes::empire::ai {
namespace {

constexpr int wealth_review_turns = 4;
constexpr int frontier_steps = 6;

/// The state of the realm, counting what is on order.
struct Needs {
  std::map<Role, int> units;
  int cities = 0;
  int spare_support = 0;  ///< How many more units we can keep.
  int income = 0;         ///< If all commerce were taxed.
  bool room_to_settle = false;
  bool at_war = false;
  std::vector<Point> threats;
  std::vector<Point> rival_cities;
};

void count_order(const Council& council, const Item& item, Needs& needs) {
  if (const auto* order = std::get_if<UnitItem>(&item)) {
    ++needs.units[role_of(council.rules.units[order->unit])];
    --needs.spare_support;
  }
}

Needs assess(const Council& council) {
  const View& view = council.view;
  const Budget budget = view.budget(Rates{});
  Needs needs{.cities = count_of(view.me().cities),
              .income = budget.net,
              .room_to_settle = has_room_to_settle(council),
              .at_war = council.at_war(),
              .threats = council.threats()};
  needs.spare_support =
      budget.free_units - budget.units + (budget.net + budget.unit_upkeep) / (needs.at_war ? 3 : 6);
  for (const UnitId id : view.my_units()) ++needs.units[council.role(*view.unit(id))];
  for (const CityId id : view.me().cities) {
    if (const auto& item = view.city(id)->building) count_order(council, *item, needs);
  }
  for (const SeenCity& city : view.known_cities()) {
    if (city.owner != view.player()) needs.rival_cities.push_back(city.at);
  }
  return needs;
}

class CityPlanner {
 public:
  CityPlanner(const Council& council, const City& city, Needs& needs)
      : council_(council),
        city_(city),
        needs_(needs),
        output_(council.view.output_of(city)),
        on_frontier_(council.is_near(needs.rival_cities, city.at, frontier_steps)) {}

  int urgency(const Item& item) const {
    if (const auto* order = std::get_if<UnitItem>(&item))
      return urgency(council_.rules.units[order->unit]);
    if (const auto* order = std::get_if<ImprovementItem>(&item)) {
      const Improvement& improvement = council_.rules.improvements[order->improvement];
      if (improvement.upkeep > 0 && needs_.income < 2 * improvement.upkeep) return 0;
      const int turns = improvement.cost / std::max(1, output_.shields);
      return benefit(improvement) - turns / 2;
    }
    return 1;
  }

 private:
  int urgency(const UnitType& type) const {
    const Role role = role_of(type);
    const int have = needs_.units[role];
    if (role == Role::defender) return defender_urgency(type);
    if (role == Role::settler) return settler_urgency(type);
    if (needs_.spare_support <= 0) return 0;
    if (role == Role::scout) return have == 0 && council_.view.turn() < 12 ? 120 : 0;
    if (role == Role::worker) {
      return city_.size() > type.citizens && have < needs_.cities
                 ? 45 + 50 * (needs_.cities - have) / needs_.cities
                 : 0;
    }
    const int soldiering = needs_.at_war ? 58 : 26;
    if (role == Role::engine)
      return 5 * (have + 1) < needs_.units[Role::attacker] ? soldiering + 12 : 0;
    return soldiering + 3 * type.attack + type.defence - type.cost / 20;
  }

  int defender_urgency(const UnitType& type) const {
    int garrison = 0;
    int best_defence = 0;
    for (const Unit* unit : council_.view.units_at(city_.at)) {
      if (council_.role(*unit) != Role::defender) continue;
      ++garrison;
      best_defence = std::max(best_defence, council_.rules.units[unit->type].defence);
    }
    if (garrison == 0) return 100 + (needs_.cities > 3 ? 4 * type.defence : 0) - type.cost / 10;
    if (needs_.spare_support <= 0) return 0;
    if (garrison < garrison_wanted(council_, city_, needs_.threats)) return 62 + type.defence;
    return on_frontier_ && type.defence > best_defence ? 52 + type.defence : 0;
  }

  int settler_urgency(const UnitType& type) const {
    if (!needs_.room_to_settle || needs_.units[Role::settler] > 1 + needs_.cities / 3) return 0;
    const bool soon_large_enough = city_.size() + (output_.food >= 2 ? 1 : 0) > type.citizens;
    return soon_large_enough && output_.food > 0 ? 90 : 0;
  }

  int benefit(const Improvement& improvement) const {
    const int commerce = output_.gross.commerce - output_.corruption;
    int worth = (improvement.science_percent + improvement.tax_percent * 2 / 3) * commerce / 8;
    if (improvement.palace) return 0;
    if (improvement.culture > 0)
      worth +=
          sum_of(council_.rules, city_, &Improvement::culture) == 0 ? 62 : 6 * improvement.culture;
    worth += improvement.calms * 22 * std::min(2, city_.specialists(Specialist::entertainer));
    if (improvement.walls && on_frontier_) worth += needs_.at_war ? 85 : 55;
    if (improvement.barracks && output_.shields >= 5) worth += needs_.at_war ? 78 : 44;
    if (improvement.granary && output_.food >= 2) worth += 40;
    if (improvement.harbour) worth += city_.linked ? 30 : 50;
    if (improvement.allows_size == city_.size() && output_.food > 0) worth += 90;
    if (improvement.courthouse || improvement.second_seat)
      worth += 9 * (output_.waste + output_.corruption);
    return worth;
  }

  const Council& council_;
  const City& city_;
  Needs& needs_;
  Output output_;
  bool on_frontier_;
};

bool needs_an_order(const View& view, const City& city) {
  if (!city.building) return true;
  if ((view.turn() + city.id.value) % wealth_review_turns != 0) return false;
  // A settler or worker that is paid for may be waiting on a city that will never grow.
  const auto* order = std::get_if<UnitItem>(&*city.building);
  return city.building == Item{WealthItem{}} ||
         (order != nullptr && city.shields > view.rules().units[order->unit].cost);
}

}  // namespace

void choose_production(const Council& council) {
  const View& view = council.view;
  std::optional<Needs> needs;
  for (const CityId id : view.my_cities()) {
    const City& city = *view.city(id);
    if (!needs_an_order(view, city)) continue;
    if (!needs) needs = assess(council);
    const CityPlanner planner(council, city, *needs);
    const std::vector<Item> choices = view.build_choices(city);
    const Item best = *std::ranges::max_element(
        choices, {}, [&](const Item& item) { return planner.urgency(item); });
    if (best != city.building && council.order(Build{id, best})) count_order(council, best, *needs);
  }
}

}  // namespace limes::empire::ai
