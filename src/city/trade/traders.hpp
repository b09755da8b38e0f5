#pragma once

#include "city/state/state.hpp"

/// C-TRADE-4 and 5: caravans and ships come `out` to the town, and go `home` off the map.
namespace limes::city {

/// The most traders that a route keeps on the map.
int traders_kept(const Rules& rules, const Partner& partner);
int traders_about(const State& state, int partner);

/// The days for which storms, landslides or a god still keep a route's traders away.
int days_stopped(const Rules& rules, const State& state, const Partner& partner);

/// The day's trade: routes send their traders, and docks their dockers.
void run_trade(const Rules& rules, State& state);

void end_trading_leg(const Rules& rules, State& state, Walker& trader);

/// The trader is leaving the map, however that came about.
void end_visit(State& state, const Walker& trader);

/// Replaces the town's partners. One that stays keeps its route open, and a trader on the map from
/// one that does not is left with nothing to buy or sell.
void set_partners(State& state, std::vector<Partner> partners);

}  // namespace limes::city
