#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// Adds to a player's log.
void notify(State& state, PlayerId player, Tone tone, std::optional<Point> at, Message message);

/// A message whose `$civilization` is this player's.
Message about(const Rules& rules, const State& state, PlayerId player, std::string_view message_id);

void notify_all(State& state, const Message& message);

/// Shows a unit's deed to each human who sees either of its tiles, but no player its own march.
void witness(State& state, const Sighting& sighting);

/// Adds a line with an `$amount` to the explanation of a number, unless the amount is 0.
inline void add_part(std::vector<Message>& parts, std::string_view message_id, int amount) {
  if (amount != 0) parts.push_back(Message(message_id).number("amount", amount));
}

}  // namespace limes::empire
