#include "empire/turn/standing.hpp"

#include "empire/borders/culture.hpp"

namespace limes::empire {

Standing standing_of(const Rules& rules, const State& state, PlayerId player) {
  const Player& realm = state.players[player];
  const Civilization& civilization = rules.civilizations[realm.civilization];
  int population = 0;
  for (const CityId id : realm.cities) population += state.cities[id].size();
  const auto tiles = std::ranges::count_if(state.world.tiles,
                                           [&](const Tile& tile) { return tile.owner == player; });
  return {.key = civilization.key,
          .name = civilization.name,
          .alive = realm.alive,
          .cities = count_of(realm.cities),
          .population = population,
          .units = static_cast<int>(std::ranges::count(state.units, player, &Unit::owner)),
          .techs = count_of(realm.techs),
          .culture = culture_of(state, player),
          .tiles = static_cast<int>(tiles),
          .score = realm.score()};
}

}  // namespace limes::empire
