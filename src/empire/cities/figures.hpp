#pragma once

#include "empire/rules/content.hpp"

/// The results of the economy's calculations, which the game acts on and the views show.
namespace limes::empire {

/// One turn of a city.
struct Output {
  Yield gross;
  int eaten = 0;
  int waste = 0;
  int corruption = 0;
  int food = 0;  ///< The surplus, which may be negative.
  int shields = 0;
  int tax = 0;
  int science = 0;
  int luxury = 0;
};
LIMES_FIELDS(Output, gross, eaten, waste, corruption, food, shields, tax, science, luxury)

struct Mood {
  int happy = 0;
  int content = 0;
  int unhappy = 0;
  int specialists = 0;
  int resisters = 0;

  bool riots() const { return unhappy > happy; }
};
LIMES_FIELDS(Mood, happy, content, unhappy, specialists, resisters)

/// One turn of a treasury.
struct Budget {
  int tax = 0;
  int wealth = 0;
  int tribute = 0;
  int improvement_upkeep = 0;
  int unit_upkeep = 0;
  int net = 0;
  int science = 0;
  int units = 0;
  int free_units = 0;
  int treaties = 0;  ///< Payments received, less those made.
};
LIMES_FIELDS(Budget, tax, wealth, tribute, improvement_upkeep, unit_upkeep, net, science, units,
             free_units, treaties)

/// E-CITY-6: one of the two is 0.
struct HurryPrice {
  int gold = 0;
  int citizens = 0;
};
LIMES_FIELDS(HurryPrice, gold, citizens)

/// E-CULT-7: chances each round, out of `certain_flip`.
struct FlipRisk {
  PlayerId rival;
  int least = 0;
  int most = 0;
};
LIMES_FIELDS(FlipRisk, rival, least, most)

inline constexpr int certain_flip = 100'000;

}  // namespace limes::empire
