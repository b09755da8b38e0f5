#pragma once

#include "city/state/state.hpp"
#include "import/caesar3/town/sources.hpp"

namespace limes::import::caesar3 {

/// Carries over a save's date, money, ratings, gods, requests and standing orders.
void take_over_government(const city::Rules& rules, const Sources& sources, city::State& state);

}  // namespace limes::import::caesar3
