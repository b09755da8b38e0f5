#include "city/state/state.hpp"

#include "city/houses/residents.hpp"
#include "city/houses/stirring.hpp"
#include "city/layout/layout.hpp"
#include "city/walkers/walking.hpp"

namespace limes::city {

void rebuild_caches(const Rules& rules, State& state) {
  state.caches = {};
  state.caches.providers.resize(rules.services.size());
  for (const TypeId type : rules.buildings.ids()) {
    const std::optional<Patrol>& patrol = rules.buildings[type].patrol;
    if (patrol && patrol->service) state.caches.providers[*patrol->service].push_back(type);
  }
  rebuild_layout(rules, state);
  rebuild_agenda(state);
  take_census(rules, state);
  stir_all_houses(state);
  state.caches.rioters =
      static_cast<int>(std::ranges::count(state.walkers, Task::riot, &Walker::task));
}

void set_charter(State& state, Charter charter) {
  state.charter = std::move(charter);
}

void announce(State& state, Message message, std::optional<Point> at) {
  announce(state, Tone::plain, std::move(message), at);
}

void announce(State& state, Tone tone, Message message, std::optional<Point> at) {
  constexpr std::size_t events_kept = 30;
  std::vector<Event>& events = state.events;
  const int serial = events.empty() ? 0 : events.back().serial + 1;
  events.push_back({serial, state.tick, std::move(message), at, tone});
  if (events.size() > events_kept) events.erase(events.begin());
}

}  // namespace limes::city
