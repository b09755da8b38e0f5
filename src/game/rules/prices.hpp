#pragma once

#include "game/rules/rules.hpp"

namespace limes::game {

/// A work has one price, the siege's, and its building on the streets takes that.
void price_works(Rules& rules);

/// That no such building names another price.
void check_prices(const Rules& rules, Faults& faults);

}  // namespace limes::game
