#pragma once

#include "empire/state/state.hpp"

namespace limes::empire {

/// The shares of E-WIN-3.
struct Census {
  ById<Player, int> land;  ///< With coast.
  ById<Player, int> population;
  int all_land = 0;
  int all_population = 0;

  int land_percent(PlayerId player) const { return percent(land[player], all_land); }
  int population_percent(PlayerId player) const {
    return percent(population[player], all_population);
  }
};

Census take_census(const Rules& rules, const State& state);

/// E-WIN-6.
int city_culture_goal(const Rules& rules);
int realm_culture_goal(const Rules& rules, const State& state);
int best_city_culture(const State& state, PlayerId player);

/// E-WIN-2: a city or a settler.
bool has_a_future(const Rules& rules, const State& state, PlayerId player);

/// E-WIN-2: a player with no city and no settler is defeated, and its units vanish.
void retire_defeated(const Rules& rules, State& state);

/// E-WIN-9 and step 5d of E-TURN-4.
void record_history(const Rules& rules, State& state);

/// E-WIN-1 and E-WIN-5.
void check_victory(const Rules& rules, State& state);

}  // namespace limes::empire
