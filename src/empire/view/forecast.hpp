#pragma once

#include "empire/borders/claims.hpp"
#include "empire/cities/figures.hpp"
#include "empire/view/view.hpp"

namespace limes::empire {

/// E-VIEW-2: what the close of this round holds for one player, if nobody else does anything.
struct Forecast {
  Budget budget;
  State at_finances;  ///< Moods are settled.
  State at_harvest;   ///< And the borders have moved, as far as the player can foresee.

  /// Commerce comes from the first of those moments; food and shields from the second.
  Output output_of(const Rules& rules, CityId city) const;
};

/// It runs the real steps on a copy of the state.
Forecast forecast_for(const Rules& rules, const State& state, PlayerId player);

/// The border case of the cities that a player knows, so many rounds from now.
BorderCase known_case(const View& view, int rounds_ahead);

}  // namespace limes::empire
