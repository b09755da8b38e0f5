#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// What an act did, and where. There is no message if it found nothing to do.
struct Deed {
  std::optional<Message> message;
  std::optional<Point> at;
};

/// C-GOD-8 and C-EVENT-1.
Deed perform(const Rules& rules, State& state, const Act& act);

/// C-EVENT-1, each month.
void draw_random_event(const Rules& rules, State& state);

}  // namespace limes::city
