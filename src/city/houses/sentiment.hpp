#pragma once

#include "city/state/state.hpp"

/// C-MOOD-1.
namespace limes::city {

int city_sentiment(const Rules& rules, const State& state);

/// What tax, wages and unemployment add to every house at each update.
int common_sentiment_change(const Rules& rules, int tax_rate, int wage, int unemployment);

/// It does nothing between the days of its updates.
void update_sentiment(const Rules& rules, State& state);

}  // namespace limes::city
