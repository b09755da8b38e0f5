#include "city/houses/residents.hpp"

#include <limits>

#include "city/houses/stirring.hpp"

namespace limes::city {
namespace {

constexpr int years_per_decade = 10;

int decade_of(int age) {
  return age / years_per_decade;
}

/// The place of the oldest resident in this decade of life, if there is one.
std::optional<std::ptrdiff_t> oldest_in(const Ages& ages, int decade) {
  const auto older = std::ranges::lower_bound(ages, (decade + 1) * years_per_decade);
  if (older == ages.begin() || decade_of(*(older - 1)) != decade) return std::nullopt;
  return older - ages.begin() - 1;
}

ByDecade count_by_decade(const std::vector<Building*>& homes) {
  ByDecade counts{};
  for (const Building* home : homes) {
    for (const int age : home->house->residents) ++counts[decade_of(age)];
  }
  return counts;
}

/// Offers one to each house in turn, going on from `next`, until all are taken or none is.
/// Gives back how many were taken.
template <class Take>
int deal(const std::vector<Building*>& homes, int& next, int count, Take take) {
  const int houses = count_of(homes);
  int taken = 0;
  for (int refusals = 0; taken < count && refusals < houses;) {
    next %= houses;
    const bool took = take(*homes[next++]);
    taken += took ? 1 : 0;
    refusals = took ? 0 : refusals + 1;
  }
  return taken;
}

void grow_older(State& state, Ages& ages) {
  state.tally.died += static_cast<int>(std::erase(ages, oldest_age));
  for (std::uint8_t& age : ages) ++age;
}

void deal_deaths(const Rules& rules, State& state, const std::vector<Building*>& homes) {
  const std::vector<ByDecade>& table = rules.people.death_rates;
  const ByDecade& rates = table[std::min(state.health / 10, count_of(table) - 1)];
  const ByDecade counts = count_by_decade(homes);
  for (int decade = 0; decade < decades_of_life; ++decade) {
    const int deaths = scaled(counts[decade], rates[decade], 100);
    state.tally.died += deal(homes, state.rota.deaths, deaths, [&](Building& home) {
      Ages& ages = home.house->residents;
      const auto oldest = oldest_in(ages, decade);
      if (oldest) ages.erase(ages.begin() + *oldest);
      return oldest.has_value();
    });
  }
}

void deal_births(const Rules& rules, State& state, const std::vector<Building*>& homes) {
  const ByDecade counts = count_by_decade(homes);
  int places = places_under_cap(state);
  for (int decade = 0; decade < decades_of_life; ++decade) {
    const int due = std::min(places, scaled(counts[decade], rules.people.birth_rates[decade], 100));
    const int born = deal(homes, state.rota.births, due, [&](Building& home) {
      Ages& ages = home.house->residents;
      if (room_in(rules, home) == 0 || !oldest_in(ages, decade)) return false;
      ages.insert(ages.begin(), 0);
      return true;
    });
    places -= born;
    state.tally.born += born;
  }
}

int aged_from_to(const Ages& ages, int youngest, int oldest) {
  const auto first = std::ranges::lower_bound(ages, youngest);
  return static_cast<int>(std::upper_bound(first, ages.end(), oldest) - first);
}

}  // namespace

std::vector<int> inhabited_houses_by_level(const Rules& rules, const State& state) {
  std::vector<int> counts(rules.houses.size());
  for (const Building& building : state.buildings) {
    if (building.inhabited()) ++counts[building.house->level.index()];
  }
  return counts;
}

int people_housed(const State& state, LevelId least) {
  int people = 0;
  for (const BuildingId id : state.caches.houses) {
    const House& house = *state.buildings[id].house;
    if (house.level >= least) people += count_of(house.residents);
  }
  return people;
}

int capacity_of(const Rules& rules, const Building& home) {
  const HouseLevel& level = rules.houses[home.house->level];
  return level.capacity * (level.side == 1 ? home.footprint.width * home.footprint.height : 1);
}

int room_in(const Rules& rules, const Building& home) {
  const House& house = *home.house;
  return std::max(0, capacity_of(rules, home) - count_of(house.residents) - house.expected);
}

void count_in_census(const Rules& rules, State& state, const House& house, int times) {
  if (!house.inhabited()) return;
  const Ages& ages = house.residents;
  const PeopleRules& people = rules.people;
  Census& census = state.caches.census;
  census.people += times * count_of(ages);
  if (!rules.houses[house.level].patrician) census.plebeians += times * count_of(ages);
  census.working_age += times * aged_from_to(ages, rules.labour.youngest, rules.labour.oldest);
  census.school_age += times * aged_from_to(ages, 0, people.last_school_age);
  census.academy_age +=
      times * aged_from_to(ages, people.last_school_age + 1, people.last_academy_age);
  census.houses += times;
  census.sentiment += times * house.sentiment;
  if (house.sentiment < rules.crime.content_from) census.discontented += times;
}

void take_census(const Rules& rules, State& state) {
  state.caches.census = {};
  for (const BuildingId id : state.caches.houses) {
    count_in_census(rules, state, *state.buildings[id].house, 1);
  }
}

void move_in(const Rules& rules, State& state, House& house, const Ages& party) {
  if (!house.inhabited()) house.stir();
  count_in_census(rules, state, house, -1);
  Ages& ages = house.residents;
  for (const std::uint8_t age : party) ages.insert(std::ranges::upper_bound(ages, age), age);
  count_in_census(rules, state, house, 1);
}

Ages move_out(const Rules& rules, State& state, House& house, int count) {
  count_in_census(rules, state, house, -1);
  Ages party;
  while (count_of(party) < count && house.inhabited()) {
    const auto drawn = house.residents.begin() + state.random.below(count_of(house.residents));
    party.push_back(*drawn);
    house.residents.erase(drawn);
  }
  count_in_census(rules, state, house, 1);
  if (!house.inhabited()) house.stir();
  return party;
}

void renew_generations(const Rules& rules, State& state) {
  std::vector<Building*> homes;
  for (Building& building : state.buildings) {
    if (building.inhabited()) homes.push_back(&building);
  }
  for (Building* home : homes) grow_older(state, home->house->residents);
  deal_deaths(rules, state, homes);
  take_census(rules, state);
  deal_births(rules, state, homes);
  stir_all_houses(state);
  take_census(rules, state);
}

int places_under_cap(const State& state) {
  if (!state.charter.population_cap) return std::numeric_limits<int>::max();
  int people = population(state);
  for (const Walker& walker : state.walkers) {
    if (walker.task == Task::settle) people += count_of(walker.party);
  }
  return std::max(0, *state.charter.population_cap - people);
}

}  // namespace limes::city
