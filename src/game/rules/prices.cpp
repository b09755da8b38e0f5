#include "game/rules/prices.hpp"

#include <fmt/core.h>

namespace limes::game {

void price_works(Rules& rules) {
  for (const city::TypeId id : rules.city.buildings.ids()) {
    const std::optional<Id<siege::WorkKind>> kind = rules.campaign.assault.works[id];
    if (kind) rules.city.buildings[id].cost = rules.siege.works[*kind].cost;
  }
}

void check_prices(const Rules& rules, Faults& faults) {
  for (const city::TypeId id : rules.city.buildings.ids()) {
    const std::optional<Id<siege::WorkKind>> kind = rules.campaign.assault.works[id];
    if (!kind) continue;
    const siege::WorkKind& work = rules.siege.works[*kind];
    const int& cost = rules.city.buildings[id].cost;
    faults.expect(cost == 0 || cost == work.cost, cost,
                  fmt::format("must be 0 or the siege's {}; change works.{}.cost there instead",
                              work.cost, work.key));
  }
}

}  // namespace limes::game
