#include "city/governor/duties.hpp"
#include "city/governor/sites.hpp"
#include "city/governor/ways.hpp"
#include "city/hazards/risks.hpp"
#include "city/houses/residents.hpp"
#include "city/layout/layout.hpp"
#include "city/time/calendar.hpp"

namespace limes::city {
namespace {

/// A building at this percentage of the risk that destroys it is not being looked after.
constexpr int alarming_risk = 70;

/// Whether houses have come within a step of a level, and the charter lets them take it.
bool is_in_sight(const Round& round, LevelId level) {
  const auto made = [&](GoodId ware) { return can_make(round, ware); };
  return level <= round.aim() && people_housed(round.state, {level.value - 1}) > 0 &&
         std::ranges::all_of(round.rules.houses[level].needs.wares, made);
}

bool depends_on(const Round& round, const BuildingType& provider, const Building& building) {
  const Rules& rules = round.rules;
  if (provider.has_duty(Duty::fire_watch)) {
    return rules.hazards.fire_percent.in(round.state.climate) > 0 && at_risk(rules, building);
  }
  if (provider.has_duty(Duty::repairs)) return at_risk(rules, building);
  if (provider.role != Role::granary) return building.house.has_value();
  const std::optional<GoodId> crop = rules.buildings[building.type].produces;
  return crop && rules.goods[*crop].food;
}

/// Whether its patrols are failing a building, however near they start.
bool is_neglected(const Round& round, const BuildingType& provider, const Building& building) {
  const HazardRules& hazards = round.rules.hazards;
  if (provider.has_duty(Duty::fire_watch)) {
    return percent(building.fire_risk, hazards.fire_limit) >= alarming_risk;
  }
  if (provider.has_duty(Duty::repairs)) {
    return percent(building.damage, hazards.damage_limit) >= alarming_risk;
  }
  if (!provider.has_duty(Duty::service) || !building.inhabited()) return false;
  const int until = building.house->served_until[*provider.patrol->service];
  return until > 0 && until <= today(round.rules, round.state);
}

struct Shortfall {
  BuildingId id;
  Rect footprint;
  int reach = 0;  ///< Within which it wants one.
};

std::vector<Shortfall> out_of_reach(Round& round, const Amenity& amenity, TypeId type) {
  State& state = round.state;
  std::vector<Point> doors;
  for (const TypeId kind : amenity.buildings) {
    for (const BuildingId id : state.caches.by_type[kind]) {
      if (state.buildings[id].doors) doors.push_back(state.buildings[id].doors->exit);
    }
  }
  std::vector<int> steps(state.buildings.id_limit(), amenity.reach + 1);
  for (const Milepost road : roads_from(round.rules, state, doors, amenity.reach)) {
    for (const BuildingId id : frontage_of(state, road.at)) {
      steps[id.index()] = std::min(steps[id.index()], road.steps);
    }
  }
  const BuildingType& provider = round.rules.buildings[type];
  std::vector<Shortfall> wanting;
  for (const Building& building : state.buildings) {
    const int distance = steps[building.id.index()];
    if (distance <= amenity.reach / 3 || !building.doors ||
        !depends_on(round, provider, building)) {
      continue;
    }
    const bool neglected = !amenity.one_of_each && is_neglected(round, provider, building);
    const int reach = neglected ? amenity.reach / 3 : amenity.reach;
    if (distance > reach) wanting.push_back({building.id, building.footprint, reach});
  }
  return wanting;
}

TypeId scarcest(const Round& round, const std::vector<TypeId>& types) {
  return *std::ranges::min_element(types, {}, [&](TypeId type) { return round.count(type); });
}

void bring_within_reach(Round& round, const Amenity& amenity, const std::vector<TypeId>& types) {
  IdSet<Building> tried;
  for (std::vector<Shortfall> wanting = out_of_reach(round, amenity, types.front());;) {
    std::erase_if(wanting, [&](const Shortfall& one) { return tried.contains(one.id); });
    const TypeId type = scarcest(round, types);
    if (wanting.empty() || !round.has_hands_for(type) ||
        !round.affords(round.rules.buildings[type].cost, type)) {
      return;
    }
    std::vector<Rect> others;
    for (const Shortfall& one : wanting) others.push_back(one.footprint);
    const Shortfall first = wanting.front();
    tried.add(first.id);
    if (place_near(round, type, first.footprint, first.reach, others)) {
      wanting = out_of_reach(round, amenity, type);
      continue;
    }
    // Its neighbours would fare no better.
    for (const Shortfall& one : wanting) {
      if (steps_between(one.footprint, first.footprint) <= first.reach / 2) tried.add(one.id);
    }
  }
}

void make_up_numbers(Round& round, const Amenity& amenity, const std::vector<TypeId>& types) {
  const int people = round.weighed(round.expected, amenity.interest);
  int wanted = amenity.people_each > 0 ? divide_up(people, amenity.people_each) : 0;
  if (amenity.people_each == 0 && amenity.reach == 0) wanted = 1;
  int standing = 0;
  for (const TypeId type : amenity.buildings) standing += round.count(type);
  // No god is left with fewer than the rest.
  if (amenity.one_of_each) {
    wanted = divide_up(std::max(wanted, standing), count_of(types)) * count_of(types);
  }
  while (standing < wanted && place(round, scarcest(round, types))) ++standing;
}

}  // namespace

void provide_amenities(Round& round, bool vital) {
  for (const Amenity& amenity : round.rules.amenities) {
    const int people =
        round.weighed(vital ? round.expected : population(round.state), amenity.interest);
    if (amenity.vital != vital || people < amenity.from) continue;
    if (amenity.interest == Interest::defence && !is_threatened(round.state)) continue;
    std::vector<TypeId> types = amenity.buildings;
    std::erase_if(types, [&](TypeId type) { return !round.allows(type); });
    if (types.empty() || (amenity.level && !is_in_sight(round, *amenity.level))) continue;
    if (amenity.reach > 0) bring_within_reach(round, amenity, types);
    make_up_numbers(round, amenity, types);
  }
}

}  // namespace limes::city
