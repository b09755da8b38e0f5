#include "city/walkers/shows.hpp"

#include "city/time/calendar.hpp"
#include "city/walkers/walking.hpp"

namespace limes::city {
namespace {

template <class Visit>
void for_each_stage(const Rules& rules, const State& state, Id<Show> show, Visit visit) {
  for (const TypeId type : rules.buildings.ids()) {
    const std::optional<Venue>& venue = rules.buildings[type].venue;
    if (!venue || !venue->stages.contains(show)) continue;
    for (const BuildingId id : state.caches.by_type[type]) visit(state.buildings[id]);
  }
}

/// By distance plus days of the school's show left.
std::vector<BuildingId> venues_for(const Rules& rules, const State& state, const Building& school) {
  const Id<Show> show = *rules.buildings[school.type].trains;
  std::vector<std::pair<int, BuildingId>> ranked;
  for_each_stage(rules, state, show, [&](const Building& venue) {
    if (!venue.doors) return;
    const int distance = steps_between(school.footprint, venue.footprint);
    ranked.emplace_back(distance + days_of_show_left(rules, state, venue, show), venue.id);
  });
  std::ranges::sort(ranked);
  std::vector<BuildingId> venues(ranked.size());
  std::ranges::transform(ranked, venues.begin(), [](const auto& one) { return one.second; });
  return venues;
}

}  // namespace

int days_of_show_left(const Rules& rules, const State& state, const Building& venue,
                      Id<Show> show) {
  return std::max(0, venue.work->show_until[show] - today(rules, state));
}

Stages stages_of(const Rules& rules, const State& state, Id<Show> show) {
  Stages stages;
  for_each_stage(rules, state, show, [&](const Building& venue) {
    ++stages.built;
    if (days_of_show_left(rules, state, venue, show) > 0) ++stages.running;
  });
  return stages;
}

bool has_full_bill(const Rules& rules, const State& state, const Building& venue) {
  return std::ranges::all_of(rules.buildings[venue.type].venue->stages, [&](Id<Show> show) {
    return days_of_show_left(rules, state, venue, show) > 0;
  });
}

void send_performer(const Rules& rules, State& state, Building& school) {
  const Point exit = school.doors->exit;
  for (const BuildingId venue : venues_for(rules, state, school)) {
    auto trip = find_trip(state, Footing::garden, exit,
                          Destination::side_of(state.buildings[venue].footprint));
    if (!trip) continue;
    ++school.work->out_for(Task::perform);
    Walker& performer =
        add_walker(state, {.type = rules.shows[*rules.buildings[school.type].trains].performer,
                           .task = Task::perform,
                           .home = school.id,
                           .goal = venue,
                           .at = exit});
    return set_out(rules, state, performer, Leg::out, std::move(*trip));
  }
}

void end_performer_leg(const Rules& rules, State& state, Walker& performer) {
  const Building* school = home_of(state, performer);
  Building* venue = goal_of(state, performer);
  if (!school || !venue) return retire(state, performer);
  if (performer.on_the_move()) {
    auto detour =
        find_trip(state, performer.footing, performer.at, Destination::side_of(venue->footprint));
    if (detour) return set_out(rules, state, performer, Leg::out, std::move(*detour));
  } else {
    venue->work->show_until[*rules.buildings[school->type].trains] =
        today(rules, state) + rules.entertainment.show_days;
  }
  retire(state, performer);
}

}  // namespace limes::city
