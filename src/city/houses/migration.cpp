#include "city/houses/migration.hpp"

#include "city/houses/residents.hpp"
#include "city/houses/sentiment.hpp"
#include "city/layout/demolition.hpp"
#include "city/layout/layout.hpp"
#include "city/walkers/walking.hpp"

namespace limes::city {
namespace {

bool open_to_settlers(const Building& building) {
  return building.house && building.doors && !building.cut_off;
}

void head_for_exit(const Rules& rules, State& state, Walker& walker) {
  walker.task = Task::leave;
  auto trip = find_any_trip(state, walker.at, Destination::tile(state.land.exit));
  if (!trip) return retire(state, walker);
  set_out(rules, state, walker, Leg::out, std::move(*trip));
}

void head_for_house(const Rules& rules, State& state, Walker& walker, Building& home) {
  auto trip = find_any_trip(state, walker.at, Destination::tile(home.doors->entry));
  if (!trip) return head_for_exit(rules, state, walker);
  walker.goal = home.id;
  home.house->expected += count_of(walker.party);
  set_out(rules, state, walker, Leg::out, std::move(*trip));
}

void seek_house(const Rules& rules, State& state, Walker& walker) {
  const auto distance = [&](const Building& home) {
    return steps_between(home.footprint, Rect::cell(walker.at));
  };
  Building* nearest = nullptr;
  for (const BuildingId id : state.caches.houses) {
    Building& building = state.buildings[id];
    if (!open_to_settlers(building) || room_in(rules, building) == 0) continue;
    if (!nearest || distance(building) < distance(*nearest)) nearest = &building;
  }
  if (!nearest) return head_for_exit(rules, state, walker);
  head_for_house(rules, state, walker, *nearest);
}

/// C-POP-4.
Ages draw_party(const PeopleRules& people, Random& random, int size) {
  Ages party;
  for (int member = 0; member < size; ++member) {
    int age = random.below(people.arrival_ages);
    if (age > people.arrival_old) age -= people.arrival_rejuvenation;
    if (member % 2 == 1 && age < people.arrival_child) age += people.arrival_parent_gap;
    party.push_back(static_cast<std::uint8_t>(std::clamp(age, 0, oldest_age)));
  }
  return party;
}

void admit_immigrants(const Rules& rules, State& state, int people) {
  // The day's parties come a little apart, or they would walk as one.
  constexpr int ticks_apart = 8;
  int delay = 1;
  std::vector<Building*> vacancies;
  for (const BuildingId id : state.caches.houses) {
    Building& home = state.buildings[id];
    if (room_in(rules, home) > 0 && open_to_settlers(home)) vacancies.push_back(&home);
  }
  for (const int least_room : {rules.migration.ample_room, 1}) {
    for (Building* vacancy : vacancies) {
      if (people == 0) return;
      Building& home = *vacancy;
      const int room = room_in(rules, home);
      if (home.house->expected > 0 || room < least_room) continue;

      const int size = std::min({people, room, rules.migration.party});
      Walker& walker = add_walker(state, {.type = rules.walking.immigrant,
                                          .task = Task::settle,
                                          .goal = home.id,
                                          .at = state.land.entry,
                                          .party = draw_party(rules.people, state.random, size)});
      stand_by(state, walker, delay);
      home.house->expected += size;
      state.tally.arrived += size;
      people -= size;
      delay = (delay + ticks_apart) % rules.time.ticks_per_day + 1;
    }
  }
}

/// The poorest go first. Discontent empties only the small houses, but a cap spares none.
void send_emigrants(const Rules& rules, State& state, int people, bool over_cap) {
  for (const LevelId level : rules.houses.ids()) {
    if (rules.houses[level].side > 1 && !over_cap) return;
    for (Building& home : state.buildings) {
      if (people <= 0) return;
      if (!home.inhabited() || home.house->level != level) continue;
      Ages party = move_out(rules, state, *home.house, std::min(people, rules.migration.party));
      people -= count_of(party);
      Walker& walker = add_walker(
          state,
          {.type = rules.walking.emigrant, .at = street_before(home), .party = std::move(party)});
      head_for_exit(rules, state, walker);
    }
  }
}

/// Adds a day's flow, and gives the people who move today: above 0 they come, below 0 they go.
int due_to_move(const MigrationRules& rules, Migration& migration, int flow) {
  if (flow == 0) return 0;
  if (sign(flow) != migration.trend) {
    if (migration.pause > 0) {
      --migration.pause;
      return 0;
    }
    migration = {.trend = sign(flow)};
  }
  migration.pause = rules.reversal_days;
  migration.pending += flow;
  return magnitude(migration.pending) < rules.party ? 0 : std::exchange(migration.pending, 0);
}

struct Flow {
  int people = 0;    ///< Who would come in a day, or below 0, go.
  int over_cap = 0;  ///< If they go for that alone.
};

Flow flow_of(const Rules& rules, const State& state) {
  const MigrationRules& migration = rules.migration;
  const int people = population(state);
  const int excess = people - state.charter.population_cap.value_or(people);
  int flow = band_value(migration.by_sentiment, city_sentiment(rules, state));
  if (flow < 0 && people <= migration.nobody_leaves_until) flow = 0;
  if (excess > 0 && flow >= 0) return {-migration.leaving_over_cap, excess};
  return {flow};
}

}  // namespace

Point street_before(const Building& home) {
  return home.doors ? home.doors->exit : home.footprint.corner();
}

void abandon_stranded_houses(const Rules& rules, State& state) {
  if (!std::exchange(state.caches.may_be_stranded, false)) return;
  std::vector<BuildingId> abandoned;
  for (const BuildingId id : state.caches.houses) {
    Building& building = state.buildings[id];
    int& days = building.house->stranded_days;
    days = open_to_settlers(building) ? 0 : days + 1;
    if (days > 0) state.caches.may_be_stranded = true;
    const int most =
        building.cut_off ? rules.housing.days_cut_off : rules.housing.days_without_road;
    if (days >= most) abandoned.push_back(building.id);
  }
  if (abandoned.empty()) return;
  announce(state, Tone::bad, Message("city-houses-abandoned").number("houses", count_of(abandoned)),
           state.buildings[abandoned.front()].footprint.corner());
  for (const BuildingId id : abandoned) demolish(rules, state, id);
  settle_layout(rules, state);
}

void evict_overcrowded(const Rules& rules, State& state) {
  if (!std::exchange(state.caches.may_be_crowded, false)) return;
  for (const BuildingId id : state.caches.houses) {
    Building& home = state.buildings[id];
    const int excess = count_of(home.house->residents) - capacity_of(rules, home);
    if (excess <= 0) continue;
    make_homeless(rules, state, street_before(home), move_out(rules, state, *home.house, excess));
  }
}

void migrate(const Rules& rules, State& state) {
  const auto [flow, over_cap] = flow_of(rules, state);
  const int moving = due_to_move(rules.migration, state.migration, flow);
  if (moving > 0) admit_immigrants(rules, state, std::min(moving, places_under_cap(state)));
  if (moving < 0) {
    const bool capped = over_cap > 0;
    send_emigrants(rules, state, capped ? std::min(-moving, over_cap) : -moving, capped);
  }
}

int daily_migration(const Rules& rules, const State& state) {
  return std::min(flow_of(rules, state).people, places_under_cap(state));
}

void conscript(const Rules& rules, State& state, int men) {
  state.tally.left += men;
  while (men > 0) {
    for (const BuildingId id : state.caches.houses) {
      if (men > 0) men -= count_of(move_out(rules, state, *state.buildings[id].house, 1));
    }
  }
}

void make_homeless(const Rules& rules, State& state, Point at, Ages party) {
  if (party.empty()) return;
  Walker& walker = add_walker(
      state,
      {.type = rules.walking.homeless, .task = Task::settle, .at = at, .party = std::move(party)});
  // They look about them a tick later, when the layout has settled.
  stand_by(state, walker, 1);
}

void end_search_for_home(const Rules& rules, State& state, Walker& walker) {
  Building* home = goal_of(state, walker);
  walker.goal.reset();
  if (home) home->house->expected -= count_of(walker.party);
  if (!home || !open_to_settlers(*home)) return seek_house(rules, state, walker);
  if (walker.at != home->doors->entry) return head_for_house(rules, state, walker, *home);

  const int room = capacity_of(rules, *home) - count_of(home->house->residents);
  const auto rest = walker.party.begin() + std::clamp(room, 0, count_of(walker.party));
  move_in(rules, state, *home->house, Ages(walker.party.begin(), rest));
  walker.party.erase(walker.party.begin(), rest);
  if (walker.party.empty()) return retire(state, walker);
  seek_house(rules, state, walker);
}

void leave_town(const Rules& rules, State& state, Walker& walker) {
  if (walker.at == state.land.exit) return retire(state, walker);
  head_for_exit(rules, state, walker);
}

}  // namespace limes::city
