#pragma once

#include "city/rules/rules.hpp"

/// What the checks of the rules share.
namespace limes::city {

inline constexpr int most_money = 1'000'000;

void check_bands(Faults& faults, const Bands& bands);

template <class... List>
void check_all_bands(Faults& faults, const List&... lists) {
  (check_bands(faults, lists), ...);
}

/// Goods, the buildings that handle them, fishing, trade and war.
void check_economy_rules(Faults& faults, const Rules& rules);

/// Shows, gods, festivals, events, crime, wildlife and the emperor.
void check_civic_rules(Faults& faults, const Rules& rules);

/// Focuses and amenities.
void check_governing_rules(Faults& faults, const Rules& rules);

}  // namespace limes::city
