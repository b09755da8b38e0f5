#include "game/game.hpp"

namespace limes::game {

const Town* Campaign::town_of(empire::CityId city) const {
  const auto found = std::ranges::lower_bound(towns, city, {}, &Town::city);
  return found != towns.end() && found->city == city ? &*found : nullptr;
}

Town* Campaign::town_of(empire::CityId city) {
  return const_cast<Town*>(std::as_const(*this).town_of(city));
}

city::State& Game::streets_of(std::optional<empire::CityId> town) {
  return town ? campaign->town_of(*town)->streets : *city;
}

const city::State& Game::streets_of(std::optional<empire::CityId> town) const {
  return town ? campaign->town_of(*town)->streets : *city;
}

StandingOrders& Game::orders_of(std::optional<empire::CityId> town) {
  return town ? campaign->town_of(*town)->orders : orders;
}

const StandingOrders& Game::orders_of(std::optional<empire::CityId> town) const {
  return town ? campaign->town_of(*town)->orders : orders;
}

}  // namespace limes::game
