#include "empire/state/sight.hpp"

namespace limes::empire {

void rebuild_caches(const Rules& rules, State& state) {
  const MapShape& shape = state.world.shape;
  state.occupants = TileMap<Occupants>(shape);
  for (Player& player : state.players) {
    player.watchers = TileMap<int>(shape);
    player.cities.clear();
  }

  for (const City& city : state.cities) {
    state.players[city.owner].cities.add(city.id);
    state.occupants[city.at].city = city.id;
    for (const Citizen& citizen : city.citizens) {
      if (citizen.tile) state.occupants[*citizen.tile].worked_by = city.id;
    }
  }
  for (const Unit& unit : state.units) {
    state.occupants[unit.at].units.push_back(unit.id);
    TileMap<int>& watchers = state.players[unit.owner].watchers;
    for (const Point seen : seen_by_unit(rules, state.world, unit.type, unit.at)) ++watchers[seen];
  }
  for (const Point at : shape.all_tiles()) {
    const std::optional<PlayerId> owner = state.world[at].owner;
    if (!owner) continue;
    TileMap<int>& watchers = state.players[*owner].watchers;
    for (const Point seen : seen_from_territory(shape, at)) ++watchers[seen];
  }
}

}  // namespace limes::empire
