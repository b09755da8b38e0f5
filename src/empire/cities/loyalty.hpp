#pragma once

#include "empire/view/view.hpp"

/// Nationality, resistance and defection.
namespace limes::empire {

/// E-CULT-3: the percent chance that one of a nation's citizens resists a captor.
int resistance_percent(const Rules& rules, int captor_culture, int nation_culture);

/// E-CULT-3: as a city is captured.
void stir_resistance(const Rules& rules, State& state, City& city);

/// The terms of E-CULT-5.
struct Pressure {
  int nationals = 0;        ///< A.
  int tiles = 0;            ///< T.
  bool remembered = false;  ///< Whether h counts.
  Temper temper = Temper::calm;
  int rival_culture = 0;
  int owner_culture = 0;
  int garrison = 0;
  int to_rival_capital = 0;
  int to_owner_capital = 1;
};

/// Out of `certain_flip`.
int flip_chance(const Rules& rules, const Pressure& pressure);

/// E-CULT-7: the range over what the city's owner cannot know, for each rival that could take it.
std::vector<FlipRisk> flip_risks(const Rules& rules, const State& state, const City& city);

/// Step 5c of E-TURN-4: resistance, assimilation, flips.
void test_loyalties(const Rules& rules, State& state);

}  // namespace limes::empire
