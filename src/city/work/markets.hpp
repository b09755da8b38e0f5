#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// C-USE-3: the units of each food that a seller tops this house up to.
int full_larder(const Rules& rules, const House& house);

void sell_to(const Rules& rules, House& house, Stock& market);

/// C-WALK-11: what a seller with this stock would sell, leaving out the claimed buildings.
int sales_along(const Rules& rules, const State& state, Stock market, const Route& route,
                const std::vector<bool>& claimed);

/// C-USE-5: the foods that a market's buyer would fetch, the most pressing first.
std::vector<GoodId> shopping_list(const Rules& rules, const Stock& market);

}  // namespace limes::city
