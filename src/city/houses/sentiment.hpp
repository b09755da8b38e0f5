#pragma once

#include "city/state/state.hpp"

/// C-MOOD-1.
namespace limes::city {

int city_sentiment(const Rules& rules, const State& state);

/// Every change of a house's sentiment goes through here, so that the census follows it.
void set_sentiment(const Rules& rules, State& state, House& house, int sentiment);

/// Holds every house's sentiment to `most`, and then adds the change.
void sway_all_houses(const Rules& rules, State& state, int change, int most = 100);

/// What each update adds to every house.
struct CommonFeeling {
  int tax = 0;
  int wage = 0;
  int unemployment = 0;

  int sum() const { return tax + wage + unemployment; }
};
CommonFeeling common_feeling(const Rules& rules, const Finance& finance, int people,
                             int unemployment);

/// What every second update adds to a tent.
int tent_envy(const Rules& rules, const State& state);

/// What the next update adds to any other house.
int feeling_about_food(const Rules& rules, const House& house);

/// It does nothing between the days of its updates.
void update_sentiment(const Rules& rules, State& state);

}  // namespace limes::city
