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

}  // namespace limes::empire
