#include "empire/view/forecast.hpp"

#include "empire/borders/territory.hpp"
#include "empire/cities/mood.hpp"
#include "empire/cities/output.hpp"
#include "empire/realm/finances.hpp"
#include "empire/view/view.hpp"

namespace limes::empire {
namespace {

/// E-VIEW-4: an explored tile changes hands only where the known cities say that it will.
/// So one that an unseen city holds stays as it is.
Owners coming_borders(const View& view, const World& world) {
  const Owners now = owners_of(known_case(view, 0));
  Owners coming = owners_of(known_case(view, 1));
  for (const Point at : world.shape.all_tiles()) {
    if (coming[at] == now[at] || !view.explored(at)) coming[at] = world[at].owner;
  }
  return coming;
}

}  // namespace

Output Forecast::output_of(const Rules& rules, CityId city) const {
  Output output = empire::output_of(rules, at_finances, at_finances.cities[city]);
  const Output harvest = empire::output_of(rules, at_harvest, at_harvest.cities[city]);
  output.gross.food = harvest.gross.food;
  output.gross.shields = harvest.gross.shields;
  output.waste = harvest.waste;
  output.food = harvest.food;
  output.shields = harvest.shields;
  return output;
}

Forecast forecast_for(const Rules& rules, const State& state, PlayerId player) {
  Forecast forecast{.at_finances = state};
  settle_moods(rules, forecast.at_finances, player);
  forecast.budget = budget_of(rules, forecast.at_finances, player, state.players[player].rates);
  forecast.at_harvest = forecast.at_finances;
  adopt_borders(rules, forecast.at_harvest,
                coming_borders(View(rules, state, player), state.world));
  return forecast;
}

BorderCase known_case(const View& view, int rounds_ahead) {
  const MapShape& shape = view.shape();
  const BorderRules& rules = view.rules().borders;
  BorderCase borders{shape, TileMap<bool>(shape), {}, rules.factor, rules.model};
  for (const Point at : shape.all_tiles()) {
    borders.ocean[at] = view.explored(at) && view.terrain(at).depth == Depth::ocean;
  }
  for (const SeenCity& city : view.known_cities()) {
    const std::int64_t culture = city.culture + std::int64_t{rounds_ahead} * city.culture_rate;
    borders.claimants.push_back({city.id.value, city.owner, city.at, culture, city.founded});
  }
  return borders;
}

}  // namespace limes::empire
