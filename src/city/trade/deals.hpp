#pragma once

#include "city/state/state.hpp"

/// What a trader may buy and sell, and for how much. Both are as he sees them: he buys exports.
namespace limes::city {

/// C-TRADE-1: for a load, as things stand.
int import_price(const Rules& rules, const State& state, GoodId good);
int export_price(const Rules& rules, const State& state, GoodId good);

/// C-TRADE-3: the loads in warehouses at which imports stop.
int import_limit(const Rules& rules, const State& state, GoodId good);

/// Null where the list does not name the good, or has it at 0.
const Quota* quota_for(const std::vector<Quota>& quotas, GoodId good);

/// C-HOUSE-2: 1 for any workshop that makes it, and 1 for each open route that it is imported by.
int wine_sources(const Rules& rules, const State& state, GoodId good);

inline const Carrier& carrier_of(const Rules& rules, const Partner& partner) {
  return partner.by_sea ? rules.trade.ship : rules.trade.caravan;
}

/// The goods that the town's policy, the quotas and the trader's own room allow now.
GoodMask would_buy(const Rules& rules, const State& state, const Visit& visit);
GoodMask would_sell(const Rules& rules, const State& state, const Visit& visit);

/// He pays for a load from this warehouse, which the caller must then account for. Of several
/// goods he takes the one that has been traded least this year.
std::optional<GoodId> buy_load(const Rules& rules, State& state, Visit& visit, Building& warehouse);

/// The same choice among the goods that he would sell and that a warehouse has room for.
std::optional<GoodId> next_sale(const Rules& rules, const State& state, const Visit& visit,
                                GoodMask wanted);

/// The town pays for a load, which the caller must then put somewhere.
void sell_load(const Rules& rules, State& state, Visit& visit, GoodId good);

/// At month end: the changes of price and quota that are due.
void shift_terms(const Rules& rules, State& state);

/// At year end.
void reset_quotas(State& state);

}  // namespace limes::city
