#include "empire/cities/founding.hpp"

#include "empire/borders/territory.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/state/events.hpp"

namespace limes::empire {
namespace {

/// Once the list runs out it starts again, with a number after each name.
std::string next_city_name(const Rules& rules, const Player& player) {
  const std::vector<std::string>& names = rules.civilizations[player.civilization].cities;
  const int round = player.totals.cities_founded / count_of(names);
  const std::string& name = names[player.totals.cities_founded % count_of(names)];
  return round == 0 ? name : name + " " + std::to_string(round + 1);
}

}  // namespace

Checked<> check_site(const View& view, Point at) {
  if (!view.explored(at)) return refuse("empire-unexplored");
  const Terrain& terrain = view.terrain(at);
  if (!terrain.is_land() || !terrain.allows_cities) {
    return refuse(Message("empire-cannot-settle").term("terrain", terrain.key));
  }
  if (view.is_foreign(at)) return refuse("empire-foreign-land");
  const auto has_city = [&](Point tile) { return view.sees_city(tile); };
  if (has_city(at) || std::ranges::any_of(view.shape().neighbours(at), has_city)) {
    return refuse("empire-city-too-near");
  }
  return {};
}

CityId found_city(const Rules& rules, State& state, PlayerId player, Point at) {
  Player& founder = state.players[player];
  const City& city = state.cities.add({.name = next_city_name(rules, founder),
                                       .owner = player,
                                       .at = at,
                                       .founded = state.turn,
                                       .owned_since = state.turn,
                                       .citizens = {Citizen{.nation = player}}});
  ++founder.totals.cities_founded;
  founder.cities.add(city.id);
  state.occupants[at].city = city.id;

  state.world[at].road = true;
  state.world[at].use = LandUse::wild;
  state.world[at].fortress = false;
  state.world[at].hut = false;
  std::erase_if(state.world.progress, [&](const Progress& entry) { return entry.at == at; });
  for (const UnitId id : state.occupants[at].units) {
    if (state.units[id].activity == Activity::working) state.units[id].set_activity(Activity::idle);
  }

  ensure_capital(rules, state, player);
  recompute_borders(rules, state, player);
  notify(state, player, Tone::good, at, Message("empire-city-founded").text("city", city.name));
  return city.id;
}

}  // namespace limes::empire
