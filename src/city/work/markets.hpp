#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// C-USE-3: the units of each food that a seller tops this house up to.
int full_larder(const Rules& rules, const House& house);

/// It also notes the wares that the house wants, for the market's buyer.
void sell_to(const Rules& rules, House& house, Workplace& market);

/// C-WALK-11: what a seller with this stock would sell, leaving out the claimed buildings.
int sales_along(const Rules& rules, const State& state, Stock market, const Route& route,
                const std::vector<std::uint8_t>& claimed);

/// Where a market gets a good: a granary for food, and a warehouse for a ware.
inline Role source_of(const Good& good) {
  return good.food ? Role::granary : Role::warehouse;
}

/// C-USE-5: what a market's buyer would fetch of all that the town's stores can give her, the most
/// pressing first.
std::vector<GoodId> shopping_list(const Rules& rules, const State& state, const Workplace& market);

void dispatch_buyers(const Rules& rules, State& state);

}  // namespace limes::city
