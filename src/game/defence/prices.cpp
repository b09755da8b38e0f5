#include "game/defence/prices.hpp"

#include <fmt/core.h>

namespace limes::game {

std::vector<std::string> price_works(Rules& rules) {
  std::vector<std::string> mistakes;
  for (const city::TypeId id : rules.city.buildings.ids()) {
    const std::optional<Id<siege::WorkKind>> kind = rules.campaign.assault.works[id];
    if (!kind) continue;
    const siege::WorkKind& work = rules.siege.works[*kind];
    city::BuildingType& building = rules.city.buildings[id];
    if (building.cost != 0 && building.cost != work.cost) {
      mistakes.push_back(fmt::format(
          "city: buildings.{}.cost is {}, and must be 0 or the siege's works.{}.cost, which is {}",
          building.key, building.cost, work.key, work.cost));
    }
    building.cost = work.cost;
  }
  return mistakes;
}

}  // namespace limes::game
