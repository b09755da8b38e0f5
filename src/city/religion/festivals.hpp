#pragma once

#include "city/state/state.hpp"

/// C-FEST-1, 2.
namespace limes::city {

int festival_cost(const Festival& festival, int people);

/// In loads.
int festival_wine(const Festival& festival, int people);

/// The sentiment that a festival would bring, were it held so many months from now.
int festival_gain(const Festival& festival, const Religion& religion, int months);

/// A new month: the last festivals recede, and the next draws near or is held.
void count_down_festival(const Rules& rules, State& state);

}  // namespace limes::city
