#include "city/governor/duties.hpp"
#include "city/governor/sites.hpp"
#include "city/governor/ways.hpp"
#include "city/hazards/risks.hpp"
#include "city/houses/residents.hpp"
#include "city/layout/layout.hpp"
#include "city/walkers/patrols.hpp"
#include "city/walkers/routes.hpp"

namespace limes::city {
namespace {

/// A building at this percentage of the risk that destroys it is not being looked after.
constexpr int alarming_risk = 90;

// In percent of a provider's reach. A building that is neglected gets one close by.
constexpr int close_by = 25;
constexpr int out_of_range = 101;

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

bool is_alarming(int risk, int limit) {
  return 100 * risk >= alarming_risk * limit;
}

/// Whether its patrols come too seldom, however near they start.
bool is_in_danger(const Round& round, const BuildingType& provider, const Building& building) {
  const HazardRules& hazards = round.rules.hazards;
  if (provider.has_duty(Duty::fire_watch)) {
    return is_alarming(building.fire_risk, hazards.fire_limit);
  }
  return provider.has_duty(Duty::repairs) && is_alarming(building.damage, hazards.damage_limit);
}

/// For each building by its id, 1 if some route passes it. Routes are dear to plan, so while the
/// streets are changing all are taken to be passed.
std::vector<std::uint8_t> on_routes_of(Round& round, const Amenity& amenity) {
  State& state = round.state;
  const bool taken_on_trust =
      round.has_built() || !round.rules.buildings[amenity.buildings.front()].patrol;
  std::vector<std::uint8_t> passed(state.buildings.id_limit(), taken_on_trust ? 1 : 0);
  if (taken_on_trust) return passed;
  for (const TypeId type : amenity.buildings) {
    for (const BuildingId id : state.caches.by_type[type]) {
      Building& provider = state.buildings[id];
      if (!provider.doors || !round.rules.buildings[type].patrol) continue;
      const int limit = patrol_limit(round.rules, state, provider);
      for (const Route& route : routes_of(round.rules, state, provider, limit).routes) {
        for (const BuildingId met : route.passed) passed[met.index()] = 1;
      }
    }
  }
  return passed;
}

struct Shortfall {
  BuildingId id;
  Rect footprint;
  bool neglected = false;
};

int reach_of(const Round& round, const Amenity& amenity, TypeId type) {
  const std::optional<Patrol>& patrol = round.rules.buildings[type].patrol;
  if (!patrol) return amenity.reach;
  const int reach = std::min(amenity.reach, patrol->limit);
  if (patrol->duty != Duty::fire_watch) return reach;
  // Where things catch fire sooner, a prefect must come round oftener.
  const HazardRules& hazards = round.rules.hazards;
  const int extra = hazards.extra_fire_risk.in(round.state.climate);
  constexpr int extra_for_no_reach = 150;  // In percent of the whole risk.
  return std::max(
      1, reach - scaled(reach, percent(extra, hazards.fire_risk + extra), extra_for_no_reach));
}

/// For each building by its id, the way to the nearest provider, in percent of that one's reach.
std::vector<int> remoteness_from(Round& round, const Amenity& amenity) {
  State& state = round.state;
  std::vector<int> remoteness(state.buildings.id_limit(), out_of_range);
  for (const TypeId type : amenity.buildings) {
    std::vector<Point> doors;
    for (const BuildingId id : state.caches.by_type[type]) {
      if (state.buildings[id].doors) doors.push_back(state.buildings[id].doors->exit);
    }
    const int reach = reach_of(round, amenity, type);
    for (const Milepost road : roads_from(round.rules, state, doors, reach)) {
      const int part = percent(road.steps, reach);
      for (const BuildingId id : frontage_of(state, road.at)) {
        remoteness[id.index()] = std::min(remoteness[id.index()], part);
      }
    }
  }
  return remoteness;
}

std::vector<Shortfall> out_of_reach(Round& round, const Amenity& amenity, TypeId type) {
  const std::vector<int> remoteness = remoteness_from(round, amenity);
  const std::vector<std::uint8_t> passed = on_routes_of(round, amenity);
  const BuildingType& provider = round.rules.buildings[type];
  std::vector<Shortfall> wanting;
  for (const Building& building : round.state.buildings) {
    const int part = remoteness[building.id.index()];
    if ((part <= close_by && passed[building.id.index()] != 0) || part == 0 || !building.doors ||
        !depends_on(round, provider, building)) {
      continue;
    }
    const bool neglected = part != out_of_range && (passed[building.id.index()] == 0 ||
                                                    is_in_danger(round, provider, building));
    if (neglected || part == out_of_range) {
      wanting.push_back({building.id, building.footprint, neglected});
    }
  }
  return wanting;
}

bool is_of(const Rules& rules, const Amenity& amenity, Tier tier) {
  if (tier != Tier::watch) return amenity.vital == (tier == Tier::vital);
  return amenity.vital && std::ranges::any_of(amenity.buildings, [&](TypeId type) {
           return keeps_watch(rules.buildings[type]);
         });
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
    std::vector<Rect> others(wanting.size());
    std::ranges::transform(wanting, others.begin(), &Shortfall::footprint);
    const Shortfall first = wanting.front();
    tried.add(first.id);
    const int reach = scaled(reach_of(round, amenity, type), first.neglected ? close_by : 100, 100);
    if (place_near(round, type, first.footprint, reach, others)) {
      wanting = out_of_reach(round, amenity, type);
      continue;
    }
    // Its neighbours would fare no better.
    for (const Shortfall& one : wanting) {
      if (steps_between(one.footprint, first.footprint) <= reach / 2) tried.add(one.id);
    }
  }
}

void make_up_numbers(Round& round, const Amenity& amenity, const std::vector<TypeId>& types) {
  const int people = round.weighed(round.expected, amenity.interest);
  int wanted = amenity.people_each > 0 ? divide_up(people, amenity.people_each) : 0;
  if (amenity.people_each == 0 && amenity.reach == 0) wanted = 1;
  const auto is_short = [&] {
    int standing = 0;
    for (const TypeId type : amenity.buildings) standing += round.count(type);
    if (!amenity.one_of_each) return standing < wanted;
    // A god also resents having fewer than all the rest.
    const int fewest = round.count(scarcest(round, types));
    const auto as_few = [&](TypeId type) { return round.count(type) == fewest; };
    return fewest < divide_up(wanted, count_of(amenity.buildings)) ||
           (types.size() > 1 && std::ranges::count_if(types, as_few) == 1);
  };
  while (is_short() && place(round, scarcest(round, types))) {
  }
}

}  // namespace

bool is_anything_in_danger(const Rules& rules, const State& state) {
  return std::ranges::any_of(state.buildings, [&](const Building& building) {
    return is_alarming(building.fire_risk, rules.hazards.fire_limit) ||
           is_alarming(building.damage, rules.hazards.damage_limit);
  });
}

void provide_amenities(Round& round, Tier tier) {
  for (const Amenity& amenity : round.rules.amenities) {
    const int people = amenity.vital ? round.expected : population(round.state);
    if (!is_of(round.rules, amenity, tier) ||
        round.weighed(people, amenity.interest) < amenity.from) {
      continue;
    }
    if (amenity.interest == Interest::defence && !is_threatened(round.state)) continue;
    std::vector<TypeId> types = amenity.buildings;
    std::erase_if(types, [&](TypeId type) { return !round.allows(type); });
    if (types.empty() || (amenity.level && !is_in_sight(round, *amenity.level))) continue;
    if (amenity.reach > 0) bring_within_reach(round, amenity, types);
    make_up_numbers(round, amenity, types);
  }
}

}  // namespace limes::city
