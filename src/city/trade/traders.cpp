#include "city/trade/traders.hpp"

#include "city/layout/waterways.hpp"
#include "city/time/calendar.hpp"
#include "city/trade/deals.hpp"
#include "city/trade/docks.hpp"
#include "city/walkers/walking.hpp"
#include "city/work/surveys.hpp"

namespace limes::city {
namespace {

Walker& begin_visit(const Rules& rules, State& state, int index, Point at) {
  Partner& partner = state.region.partners[index];
  partner.days_waited = 0;
  Walker& trader = add_walker(state, {.type = carrier_of(rules, partner).walker,
                                      .task = Task::trade,
                                      .footing = partner.by_sea ? Footing::afloat : Footing::garden,
                                      .at = at});
  state.trade.visits.push_back({.walker = trader.serial, .partner = index});
  return trader;
}

void depart(const Rules& rules, State& state, Walker& trader, std::optional<Trip> trip) {
  trader.goal.reset();
  if (!trip) return retire(state, trader);
  set_out(rules, state, trader, Leg::home, std::move(*trip));
}

/// One load each way. False when there was neither to buy nor to sell.
bool haggle(const Rules& rules, State& state, Visit& visit, Building& warehouse) {
  const bool bought = buy_load(rules, state, visit, warehouse).has_value();
  if (bought) state.tally.consumed += rules.supply.load;
  if (!has_staff_to_accept(rules, warehouse)) return bought;
  const GoodMask wanted = state.caches.supply.depots[warehouse.id.index()].wants;
  const std::optional<GoodId> sold = next_sale(rules, state, visit, wanted);
  if (!sold) return bought;
  sell_load(rules, state, visit, *sold);
  add_stock(rules, state, warehouse, *sold, rules.supply.load);
  return true;
}

std::optional<Errand> next_warehouse(const Rules& rules, State& state, const Visit& visit,
                                     Point from) {
  const GoodMask buys = would_buy(rules, state, visit);
  const GoodMask sells = would_sell(rules, state, visit);
  if (buys.empty() && sells.empty()) return std::nullopt;
  return nearest_depot_anyhow(state, from, Role::warehouse, [&](BuildingId id, Depot depot) {
    return depot.offers.overlaps(buys) ||
           (depot.wants.overlaps(sells) && has_staff_to_accept(rules, state.buildings[id]));
  });
}

void lead_caravan(const Rules& rules, State& state, Walker& caravan, Visit& visit) {
  Building* warehouse = goal_of(state, caravan);
  if (warehouse && !caravan.on_the_move() && haggle(rules, state, visit, *warehouse)) {
    return stand_by(state, caravan, rules.trade.ticks_per_deal);
  }
  if (auto errand = next_warehouse(rules, state, visit, caravan.at)) {
    caravan.goal = errand->depot;
    return set_out(rules, state, caravan, Leg::out, std::move(errand->trip));
  }
  depart(rules, state, caravan,
         find_any_trip(state, caravan.at, Destination::tile(state.land.exit)));
}

void steer_ship(const Rules& rules, State& state, Walker& ship, Visit& visit) {
  if (visit.dock && !ship.on_the_move()) {
    if (!visit.idle_days) visit.idle_days = 0;
    return stand_by(state, ship, rules.time.ticks_per_day);
  }
  visit.dock.reset();
  std::optional<Trip> trip;
  if (const std::optional<Point> gate = sea_gate(state, ship.at)) {
    trip = find_trip(state, Footing::afloat, ship.at, Destination::tile(*gate));
  }
  depart(rules, state, ship, std::move(trip));
}

/// She stays out at sea until a dock is free.
void send_ship(const Rules& rules, State& state, int partner) {
  const Building* dock = free_dock(state);
  if (!dock) return;
  const Point berth = *berth_of(state, dock->footprint);
  Walker& ship = begin_visit(rules, state, partner, *sea_gate(state, berth));
  state.trade.visits.back().dock = dock->id;
  set_out(rules, state, ship, Leg::out,
          *find_trip(state, Footing::afloat, ship.at, Destination::tile(berth)));
}

void send_traders(const Rules& rules, State& state) {
  constexpr int longest_wait_counted = 10'000;
  std::vector<Partner>& partners = state.region.partners;
  std::optional<int> next_by_sea;
  for (int index = 0; index < count_of(partners); ++index) {
    Partner& partner = partners[index];
    if (!partner.open || days_stopped(rules, state, partner) > 0) continue;
    if (traders_about(state, index) >= traders_kept(rules, partner)) continue;
    partner.days_waited = std::min(longest_wait_counted, partner.days_waited + 1);
    if (partner.days_waited < carrier_of(rules, partner).days_between) continue;
    if (!partner.by_sea) {
      Walker& caravan = begin_visit(rules, state, index, state.land.entry);
      lead_caravan(rules, state, caravan, state.trade.visits.back());
    } else if (!next_by_sea || partner.days_waited > partners[*next_by_sea].days_waited) {
      next_by_sea = index;
    }
  }
  if (next_by_sea) send_ship(rules, state, *next_by_sea);
}

}  // namespace

int traders_kept(const Rules& rules, const Partner& partner) {
  int weight = 0;
  int goods = 0;
  for (const std::vector<Quota>* quotas : {&partner.buys, &partner.sells}) {
    for (const Quota& quota : *quotas) {
      if (quota.loads == 0) continue;
      weight += band_value(rules.trade.quota_weight, quota.loads);
      ++goods;
    }
  }
  return goods == 0 ? 0 : divide_up(weight, goods);
}

int traders_about(const State& state, int partner) {
  return static_cast<int>(std::ranges::count(state.trade.visits, partner, &Visit::partner));
}

int days_stopped(const Rules& rules, const State& state, const Partner& partner) {
  const int until = partner.by_sea ? state.trade.sea_stopped_until : state.trade.land_stopped_until;
  return std::max(0, until - today(rules, state));
}

void run_trade(const Rules& rules, State& state) {
  run_docks(rules, state);
  send_traders(rules, state);
}

void end_trading_leg(const Rules& rules, State& state, Walker& trader) {
  if (trader.leg == Leg::home && !trader.on_the_move()) return retire(state, trader);
  Visit& visit = *std::ranges::find(state.trade.visits, trader.serial, &Visit::walker);
  (trader.footing == Footing::afloat ? steer_ship : lead_caravan)(rules, state, trader, visit);
}

void set_partners(State& state, std::vector<Partner> partners) {
  const std::vector<Partner>& former = state.region.partners;
  const auto place_of = [&](const Partner& partner) {
    const auto is_same = [&](const Partner& other) {
      return other.name == partner.name && other.by_sea == partner.by_sea;
    };
    return static_cast<int>(std::ranges::find_if(partners, is_same) - partners.begin());
  };
  for (const Partner& partner : former) {
    const int place = place_of(partner);
    if (place == count_of(partners)) continue;
    partners[place].open = partner.open;
    partners[place].days_waited = partner.days_waited;
  }
  for (Visit& visit : state.trade.visits) {
    const Partner& sender = former[visit.partner];
    visit.partner = place_of(sender);
    if (visit.partner == count_of(partners)) {
      partners.push_back({.name = sender.name, .by_sea = sender.by_sea});
    }
  }
  state.region.partners = std::move(partners);
}

void end_visit(State& state, const Walker& trader) {
  std::erase_if(state.trade.visits,
                [&](const Visit& visit) { return visit.walker == trader.serial; });
}

}  // namespace limes::city
