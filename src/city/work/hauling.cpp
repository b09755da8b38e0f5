#include "city/work/hauling.hpp"

#include "city/walkers/walking.hpp"
#include "city/work/labour.hpp"
#include "city/work/markets.hpp"

namespace limes::city {
namespace {

struct Errand {
  BuildingId store;
  Trip trip;
};

/// Among the stores that suit, by the length of the way; the first built wins a tie.
template <class Suits>
std::optional<Errand> nearest_store(State& state, Footing least, Point from, Suits suits) {
  std::optional<Errand> nearest;
  for (const BuildingId id : state.caches.stores) {
    const Building& store = state.buildings[id];
    if (!suits(store)) continue;
    const Destination side = Destination::side_of(store.footprint);
    std::optional<Trip> trip = least == Footing::open ? find_any_trip(state, from, side)
                                                      : find_trip(state, least, from, side);
    if (trip && (!nearest || trip->path.size() < nearest->trip.path.size())) {
      nearest = {id, std::move(*trip)};
    }
  }
  return nearest;
}

std::optional<Errand> nearest_taker(const Rules& rules, State& state, Point from, GoodId good) {
  return nearest_store(state, cart_footing(rules), from,
                       [&](const Building& store) { return accepts(rules, store, good); });
}

/// The whole loads of a good that a market or granary has room for.
int room_for_loads(const Rules& rules, const Building& building, GoodId good) {
  const Stock& stock = building.work->stock;
  const int capacity = rules.buildings[building.type].stores_food;
  const int room =
      capacity > 0 ? capacity - units_in(stock) : rules.goods[good].market_holds - stock[good];
  return std::max(0, room / rules.supply.load);
}

/// C-PROD-4, 5: to a store that accepts the load, or else back to stand by his own building.
void seek_taker(const Rules& rules, State& state, Walker& carter) {
  carter.task = Task::deliver;
  carter.goal.reset();
  if (auto errand = nearest_taker(rules, state, carter.at, carter.cargo->good)) {
    carter.goal = errand->store;
    return set_out(rules, state, carter, Leg::out, std::move(errand->trip));
  }
  const Building* home = home_of(state, carter);
  if (!home || !home->doors) return retire(state, carter);
  if (carter.at == home->doors->exit) return stand_by(state, carter, rules.supply.retry_ticks);
  auto back =
      find_trip(state, cart_footing(rules), carter.at, Destination::tile(home->doors->exit));
  if (!back) return retire(state, carter);
  set_out(rules, state, carter, Leg::out, std::move(*back));
}

/// True when nothing is left on the cart.
bool unload(const Rules& rules, Walker& walker, Building& into) {
  Cargo& cargo = *walker.cargo;
  const int room = room_for_loads(rules, into, cargo.good) * rules.supply.load;
  const int units = std::min(cargo.units, room);
  into.work->stock[cargo.good] += units;
  cargo.units -= units;
  if (cargo.units == 0) walker.cargo.reset();
  return !walker.cargo;
}

void send_fetcher(const Rules& rules, State& state, Building& home, Id<WalkerType> type,
                  GoodId good, Errand errand) {
  home.work->hauler_out = true;
  Walker& walker = add_walker(state, {.type = type,
                                      .task = Task::fetch,
                                      .home = home.id,
                                      .goal = errand.store,
                                      .at = home.doors->exit,
                                      .cargo = Cargo{good, 0}});
  set_out(rules, state, walker, Leg::out, std::move(errand.trip));
}

void dispatch_buyer(const Rules& rules, State& state, Building& market) {
  for (const GoodId good : shopping_list(rules, market.work->stock)) {
    const auto sells_it = [&](const Building& store) {
      return store.work->stock[good] >= rules.supply.load &&
             steps_between(store.footprint, market.footprint) < rules.supply.buyer_range;
    };
    if (auto errand = nearest_store(state, Footing::garden, market.doors->exit, sells_it)) {
      return send_fetcher(rules, state, market, rules.walking.buyer, good, std::move(*errand));
    }
  }
}

void ship_out(const Rules& rules, State& state, Building& store) {
  for (const GoodId good : rules.goods.ids()) {
    int& units = store.work->stock[good];
    if (units < rules.supply.load || !nearest_taker(rules, state, store.doors->exit, good))
      continue;
    units -= rules.supply.load;
    return send_carter(rules, state, store, good);
  }
}

void fetch_ordered_goods(const Rules& rules, State& state, Building& store) {
  for (const GoodId good : rules.goods.ids()) {
    if (store.work->orders[good] != StoreOrder::get) continue;
    // Never from another that is getting it, or the two would pass it back and forth.
    const auto can_spare = [&](const Building& other) {
      return other.work->orders[good] != StoreOrder::get && other.work->stock[good] > 0;
    };
    int spare = 0;
    for (const BuildingId id : state.caches.stores) {
      if (can_spare(state.buildings[id])) spare += state.buildings[id].work->stock[good];
    }
    if (spare <= rules.supply.load || room_for_loads(rules, store, good) == 0) continue;
    if (auto errand = nearest_store(state, Footing::open, store.doors->exit, can_spare)) {
      return send_fetcher(rules, state, store, rules.walking.carter, good, std::move(*errand));
    }
  }
}

void load_up(const Rules& rules, Walker& fetcher, Building& store, const Building& home) {
  Cargo& cargo = *fetcher.cargo;
  int& stock = store.work->stock[cargo.good];
  const int loads = std::min({stock / rules.supply.load, rules.supply.most_loads,
                              room_for_loads(rules, home, cargo.good)});
  cargo.units = loads * rules.supply.load;
  stock -= cargo.units;
}

}  // namespace

bool accepts(const Rules& rules, const Building& store, GoodId good) {
  const Workplace& work = *store.work;
  return !work.emptying && work.orders[good] != StoreOrder::refuse &&
         staffing_of(rules, store) >= rules.supply.staff_to_accept &&
         room_for_loads(rules, store, good) > 0;
}

void send_carter(const Rules& rules, State& state, Building& from, GoodId good) {
  from.work->hauler_out = true;
  Walker& carter = add_walker(state, {.type = rules.walking.carter,
                                      .home = from.id,
                                      .at = from.doors->exit,
                                      .cargo = Cargo{good, rules.supply.load}});
  seek_taker(rules, state, carter);
}

void dispatch_haulers(const Rules& rules, State& state) {
  for (Building& building : state.buildings) {
    if (!building.work || !building.doors) continue;
    if (building.work->hauler_out || building.work->workers == 0) continue;
    const BuildingType& type = rules.buildings[building.type];
    if (type.has_duty(Duty::selling)) {
      dispatch_buyer(rules, state, building);
    } else if (type.stores_food > 0 && staffing_of(rules, building) >= rules.supply.staff_to_haul) {
      (building.work->emptying ? ship_out : fetch_ordered_goods)(rules, state, building);
    }
  }
}

void end_delivery_leg(const Rules& rules, State& state, Walker& carter) {
  const bool arrived = !carter.on_the_move();
  if (!carter.cargo) return arrived ? retire(state, carter) : go_home(rules, state, carter);
  Building* store = goal_of(state, carter);
  if (arrived && store && accepts(rules, *store, carter.cargo->good) &&
      unload(rules, carter, *store)) {
    return go_home(rules, state, carter);
  }
  seek_taker(rules, state, carter);
}

void end_fetching_leg(const Rules& rules, State& state, Walker& fetcher) {
  const bool arrived = !fetcher.on_the_move();
  Building* home = home_of(state, fetcher);
  Building* store = goal_of(state, fetcher);
  if (arrived && home && store) load_up(rules, fetcher, *store, *home);
  const bool laden = fetcher.cargo->units > 0;

  if (arrived && home && fetcher.leg == Leg::home) {
    return unload(rules, fetcher, *home) ? retire(state, fetcher)
                                         : seek_taker(rules, state, fetcher);
  }
  // A load that can no longer be brought home goes to whichever store will have it.
  const bool way_home =
      home && home->doors &&
      find_trip(state, fetcher.footing, fetcher.at, Destination::tile(home->doors->entry));
  if (laden && !way_home) return seek_taker(rules, state, fetcher);
  go_home(rules, state, fetcher);
}

}  // namespace limes::city
