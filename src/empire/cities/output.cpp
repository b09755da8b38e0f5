#include "empire/cities/output.hpp"

#include "empire/cities/corruption.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/cities/production.hpp"
#include "empire/land/yields.hpp"
#include "empire/realm/effects.hpp"

namespace limes::empire {
namespace {

/// E-ECON-1: the rates, then the buildings, then the specialists.
void split_commerce(const Rules& rules, const City& city, Rates rates, Output& output) {
  const int commerce = output.gross.commerce - output.corruption;
  const int science = scaled(commerce, rates.science, 100);
  output.luxury = scaled(commerce, rates.luxury, 100);
  const int tax = commerce - science - output.luxury;
  const int learning = sum_of(rules, city, &Improvement::science_percent);
  output.science = scaled(science, 100 + learning + city.boon.science_percent, 100);
  output.tax = scaled(tax, 100 + sum_of(rules, city, &Improvement::tax_percent), 100);

  output.luxury += city.specialists(Specialist::entertainer) * rules.city.entertainer_luxury;
  output.tax += city.specialists(Specialist::taxman) * rules.city.taxman_gold;
  output.science += city.specialists(Specialist::scientist) * rules.city.scientist_science;
}

int relieved(const City& city, int corruption) {
  return corruption - divide_nearest(corruption * city.boon.corruption_relief, 1000);
}

}  // namespace

int shields_from_streets(const Rules& rules, const City& city) {
  if (!city.building) return 0;
  if (is_great_work(rules, *city.building)) return city.boon.wonder_shields;
  return is_soldier(rules, *city.building) ? city.boon.soldier_shields : 0;
}

Yield yield_for(const Rules& rules, const State& state, const City& city, Point at) {
  if (at == city.at) return centre_yield(rules, state, city);
  const Tile& tile = state.world[at];
  const bool is_land = rules.terrains[tile.terrain].is_land();
  Yield yield = tile_yield(rules, state.players[city.owner], tile,
                           is_land ? 0 : sum_of(rules, city, &Improvement::salt_water_food));
  if (yield.commerce > 0) yield.commerce += sum_of(rules, city, &Improvement::tile_commerce);
  return yield;
}

Output output_of(const Rules& rules, const State& state, const City& city) {
  return output_of(rules, state, city, state.players[city.owner].rates);
}

Output output_of(const Rules& rules, const State& state, const City& city, Rates rates) {
  Output output{.gross = centre_yield(rules, state, city)};
  for (const Citizen& citizen : city.citizens) {
    if (citizen.tile) output.gross += yield_for(rules, state, city, *citizen.tile);
  }
  const Losses losses = losses_of(rules, state, city);
  output.eaten = (city.size() - city.resisters()) * rules.city.food_per_citizen;
  const bool anarchy = in_anarchy(rules, state.players[city.owner]);
  output.waste = anarchy ? output.gross.shields : losses.waste.of(output.gross.shields);
  output.corruption =
      anarchy ? output.gross.commerce : relieved(city, losses.corruption.of(output.gross.commerce));
  output.food = output.gross.food - output.eaten;
  output.shields = scaled(output.gross.shields - output.waste,
                          100 + sum_of(rules, city, &Improvement::shields_percent), 100);
  split_commerce(rules, city, rates, output);

  if (city.temper == Temper::disorder || anarchy) {
    output.shields = 0;
    output.tax = 0;
    output.science = 0;
  }
  output.shields += shields_from_streets(rules, city);
  return output;
}

}  // namespace limes::empire
