#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// Adds to a player's log.
void notify(State& state, PlayerId player, Tone tone, std::optional<Point> at, Message message);

/// A message whose `$civilization` is this player's.
Message about(const Rules& rules, const State& state, PlayerId player, std::string_view message_id);

}  // namespace limes::empire
