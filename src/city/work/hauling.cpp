#include "city/work/hauling.hpp"

#include "city/walkers/walking.hpp"

namespace limes::city {
namespace {

/// True when nothing is left on the cart.
bool unload(const Rules& rules, State& state, Walker& walker, Building& into) {
  Cargo& cargo = *walker.cargo;
  const int units = std::min(cargo.units, room_for(rules, into, cargo.good) * rules.supply.load);
  add_stock(rules, state, into, cargo.good, units);
  cargo.units -= units;
  if (cargo.units == 0) walker.cargo.reset();
  return !walker.cargo;
}

/// C-USE-5, C-STORE-4 and C-STORE-5.
int loads_a_trip(const Rules& rules, Role home, Role store, GoodId good) {
  const SupplyRules& supply = rules.supply;
  if (home == Role::market) return rules.goods[good].food ? supply.food_loads : supply.ware_loads;
  if (home != store) return 1;
  return home == Role::granary ? supply.granary_fetches : supply.warehouse_fetches;
}

void load_up(const Rules& rules, State& state, Walker& fetcher, Building& store,
             const Building& home) {
  Cargo& cargo = *fetcher.cargo;
  const Role from = role_of(rules, store);
  const Role to = role_of(rules, home);
  // Orders may have changed while he was on his way.
  if (from == to ? store.work->gets(cargo.good)
                 : from == Role::warehouse && is_stockpiled(state, cargo.good)) {
    return;
  }
  const int loads =
      std::min({store.work->stock[cargo.good] / rules.supply.load,
                room_for(rules, home, cargo.good), loads_a_trip(rules, to, from, cargo.good)});
  cargo.units = loads * rules.supply.load;
  add_stock(rules, state, store, cargo.good, -cargo.units);
}

bool has_way_home(State& state, const Walker& walker, const Building* home) {
  if (!home || !home->doors) return false;
  return find_trip(state, walker.footing, walker.at, Destination::tile(home->doors->entry))
      .has_value();
}

}  // namespace

std::optional<Errand> nearest_taker(const Rules& rules, State& state, Point from, GoodId good,
                                    Role role) {
  if (state.caches.supply.of(role).wanting[good.index()] == 0) return std::nullopt;
  return nearest_depot(state, cart_footing(rules), from, role, [&](BuildingId id, Depot depot) {
    return depot.wants.contains(good) && has_staff_to_accept(rules, state.buildings[id]);
  });
}

std::optional<Errand> best_taker(const Rules& rules, State& state, Point from, GoodId good) {
  const Role user = rules.goods[good].food ? Role::granary : Role::workshop;
  const bool hoarded = is_stockpiled(state, good);
  if (auto first = nearest_taker(rules, state, from, good, hoarded ? Role::warehouse : user)) {
    return first;
  }
  return nearest_taker(rules, state, from, good, hoarded ? user : Role::warehouse);
}

std::optional<Errand> nearest_giver(const Rules& rules, State& state, Point from, GoodId good) {
  if (loads_held(rules, state, Role::warehouse, good) == 0 || is_stockpiled(state, good)) {
    return std::nullopt;
  }
  return nearest_depot(state, cart_footing(rules), from, Role::warehouse,
                       [&](BuildingId /*id*/, Depot depot) { return depot.offers.contains(good); });
}

void send_carter(const Rules& rules, State& state, Building& from, GoodId good,
                 std::optional<Errand> errand) {
  ++from.work->hauler_out;
  Walker& carter = add_walker(state, {.type = rules.walking.carter,
                                      .task = Task::deliver,
                                      .home = from.id,
                                      .at = from.doors->exit,
                                      .cargo = Cargo{good, rules.supply.load}});
  carry_on(rules, state, carter, std::move(errand));
}

void send_fetcher(const Rules& rules, State& state, Building& home, Task task, GoodId good,
                  Errand errand) {
  ++home.work->out_for(task);
  const bool buys = role_of(rules, home) == Role::market;
  Walker& walker = add_walker(state, {.type = buys ? rules.walking.buyer : rules.walking.carter,
                                      .task = task,
                                      .home = home.id,
                                      .goal = errand.depot,
                                      .at = home.doors->exit,
                                      .cargo = Cargo{good, 0}});
  set_out(rules, state, walker, Leg::out, std::move(errand.trip));
}

bool hand_in(const Rules& rules, State& state, Walker& carter) {
  Building* depot = goal_of(state, carter);
  return depot && !carter.on_the_move() && accepts(rules, state, *depot, carter.cargo->good) &&
         unload(rules, state, carter, *depot);
}

void carry_on(const Rules& rules, State& state, Walker& carter, std::optional<Errand> errand) {
  if (errand) {
    carter.goal = errand->depot;
    return set_out(rules, state, carter, Leg::out, std::move(errand->trip));
  }
  carter.goal.reset();
  carter.leg = Leg::out;
  const Building* home = home_of(state, carter);
  if (!home) return retire(state, carter);
  if (home->doors && carter.at != home->doors->exit) {
    const Destination exit = Destination::tile(home->doors->exit);
    if (auto back = find_trip(state, cart_footing(rules), carter.at, exit)) {
      return set_out(rules, state, carter, Leg::out, std::move(*back));
    }
    // He is cut off from everything, and his building must not wait for him for ever.
    return retire(state, carter);
  }
  stand_by(state, carter, rules.supply.retry_ticks);
}

void end_delivery_leg(const Rules& rules, State& state, Walker& carter) {
  if (!carter.cargo) {
    return carter.on_the_move() ? go_home(rules, state, carter) : retire(state, carter);
  }
  if (hand_in(rules, state, carter)) return go_home(rules, state, carter);
  carry_on(rules, state, carter, best_taker(rules, state, carter.at, carter.cargo->good));
}

/// He goes out with an empty cart. If he is ever out with a load, it is one that he could not bring
/// home, and he is taking it wherever a carter would.
void end_fetching_leg(const Rules& rules, State& state, Walker& fetcher) {
  const auto laden = [&] { return fetcher.cargo && fetcher.cargo->units > 0; };
  if (!fetcher.cargo || (fetcher.leg == Leg::out && laden())) {
    return end_delivery_leg(rules, state, fetcher);
  }
  Building* home = home_of(state, fetcher);
  if (home && !fetcher.on_the_move()) {
    if (fetcher.leg == Leg::home) {
      if (unload(rules, state, fetcher, *home)) return retire(state, fetcher);
      return end_delivery_leg(rules, state, fetcher);
    }
    if (Building* store = goal_of(state, fetcher)) load_up(rules, state, fetcher, *store, *home);
  }
  fetcher.goal.reset();
  if (laden() && !has_way_home(state, fetcher, home)) {
    return end_delivery_leg(rules, state, fetcher);
  }
  go_home(rules, state, fetcher);
}

}  // namespace limes::city
