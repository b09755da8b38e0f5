#include "empire/state/events.hpp"

namespace limes::empire {

void notify(State& state, PlayerId player, Tone tone, std::optional<Point> at, Message message) {
  constexpr std::size_t kept_events = 60;

  if (!state.players[player].human) return;
  std::vector<Event>& events = state.players[player].events;
  const int number = events.empty() ? 0 : events.back().number + 1;
  events.push_back({number, state.turn, tone, std::move(message), at});
  if (events.size() > kept_events) events.erase(events.begin());
}

Message about(const Rules& rules, const State& state, PlayerId player,
              std::string_view message_id) {
  const Civilization& civilization = rules.civilizations[state.players[player].civilization];
  return Message(message_id).term("civilization", civilization.key);
}

void notify_all(State& state, const Message& message) {
  for (const PlayerId player : state.players.ids()) {
    notify(state, player, Tone::plain, std::nullopt, message);
  }
}

void witness(State& state, const Sighting& sighting) {
  constexpr std::size_t kept_sightings = 400;

  for (const PlayerId id : state.players.ids()) {
    Player& viewer = state.players[id];
    if (!viewer.human || viewer.sightings.size() >= kept_sightings) continue;
    if (id == sighting.owner && sighting.deed == Deed::move) continue;
    const bool sees_from = viewer.watchers[sighting.from] > 0;
    const bool sees_to = viewer.watchers[sighting.to] > 0;
    if (!sees_from && !sees_to) continue;
    if (!sees_to && sighting.deed != Deed::move) continue;
    Sighting& seen = viewer.sightings.emplace_back(sighting);
    if (!sees_from) seen.from = seen.to;
    if (!sees_to) seen.to = seen.from;
  }
}

}  // namespace limes::empire
