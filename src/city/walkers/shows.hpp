#pragma once

#include "city/state/state.hpp"

/// C-FUN-1.
namespace limes::city {

struct Stages {
  int built = 0;
  int running = 0;
};
Stages stages_of(const Rules& rules, const State& state, Id<Show> show);

int days_of_show_left(const Rules& rules, const State& state, const Building& venue, Id<Show> show);
bool has_full_bill(const Rules& rules, const State& state, const Building& venue);

/// To the venue on the school's roads with the least distance plus days of the show left.
void send_performer(const Rules& rules, State& state, Building& school);
void end_performer_leg(const Rules& rules, State& state, Walker& performer);

}  // namespace limes::city
