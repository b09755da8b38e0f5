#include "city/trade/docks.hpp"

#include "city/layout/waterways.hpp"
#include "city/trade/deals.hpp"
#include "city/walkers/walking.hpp"
#include "city/work/hauling.hpp"
#include "city/work/labour.hpp"

namespace limes::city {
namespace {

Visit* ship_moored_at(State& state, BuildingId dock) {
  const auto visit = std::ranges::find(state.trade.visits, dock, &Visit::dock);
  return visit != state.trade.visits.end() && visit->idle_days ? &*visit : nullptr;
}

std::optional<Errand> import_errand(const Rules& rules, State& state, const Visit& visit,
                                    Point from) {
  const GoodMask sells = would_sell(rules, state, visit);
  if (sells.empty()) return std::nullopt;
  const auto has_room = [&](BuildingId id, Depot depot) {
    return depot.wants.overlaps(sells) && has_staff_to_accept(rules, state.buildings[id]);
  };
  return nearest_depot(state, cart_footing(rules), from, Role::warehouse, has_room);
}

std::optional<Errand> export_errand(const Rules& rules, State& state, const Visit& visit,
                                    Point from) {
  const GoodMask buys = would_buy(rules, state, visit);
  if (buys.empty()) return std::nullopt;
  return nearest_depot(state, cart_footing(rules), from, Role::warehouse,
                       [&](BuildingId /*id*/, Depot depot) { return depot.offers.overlaps(buys); });
}

/// False when there is nothing for him to do.
bool send_docker(const Rules& rules, State& state, Visit& visit, Building& dock) {
  const Point exit = dock.doors->exit;
  std::optional<Cargo> cargo;
  std::optional<Errand> errand = import_errand(rules, state, visit, exit);
  if (errand) {
    const GoodMask wanted = state.caches.supply.depots[errand->depot.index()].wants;
    cargo = {*next_sale(rules, state, visit, wanted), rules.supply.load};
    sell_load(rules, state, visit, cargo->good);
  } else {
    errand = export_errand(rules, state, visit, exit);
  }
  if (!errand) return false;
  ++dock.work->dockers_out;
  Walker& docker = add_walker(state, {.type = rules.trade.docker,
                                      .task = Task::dock,
                                      .home = dock.id,
                                      .at = exit,
                                      .cargo = cargo});
  carry_on(rules, state, docker, std::move(errand));
  return true;
}

/// False when the ship may as well sail.
bool serve_ship(const Rules& rules, State& state, Visit& visit) {
  Building* dock = state.buildings.find(*visit.dock);
  if (!dock) return false;
  if (!visit.idle_days) return true;
  if (!dock->doors || ++*visit.idle_days > rules.trade.ship_patience) return false;
  const bool has_hands = dock->work->dockers_out < dockers_of(rules, *dock);
  if (has_hands) send_docker(rules, state, visit, *dock);
  return dock->work->dockers_out > 0;
}

/// With an empty cart he takes a load for the ship here, or goes where there is one.
void seek_export(const Rules& rules, State& state, Walker& docker) {
  Visit* visit = ship_moored_at(state, *docker.home);
  if (!visit) return go_home(rules, state, docker);
  Building* warehouse = goal_of(state, docker);
  if (warehouse && !docker.on_the_move()) {
    if (const std::optional<GoodId> good = buy_load(rules, state, *visit, *warehouse)) {
      docker.cargo = {*good, rules.supply.load};
      return go_home(rules, state, docker);
    }
  }
  std::optional<Errand> errand = export_errand(rules, state, *visit, docker.at);
  if (!errand) return go_home(rules, state, docker);
  carry_on(rules, state, docker, std::move(errand));
}

}  // namespace

bool ships_can_reach(const State& state, const Building& dock) {
  const std::optional<Point> berth = berth_of(state, dock.footprint);
  return berth && open_to_the_sea(state, *berth);
}

const Building* free_dock(const State& state) {
  const std::vector<Visit>& visits = state.trade.visits;
  for (const BuildingId id : all_of_role(state, Role::dock)) {
    const Building& dock = state.buildings[id];
    const bool taken = std::ranges::find(visits, id, &Visit::dock) != visits.end();
    if (!taken && dock.work->workers > 0 && ships_can_reach(state, dock)) return &dock;
  }
  return nullptr;
}

int dockers_of(const Rules& rules, const Building& dock) {
  return dock.work->workers == 0 ? 0 : band_value(rules.trade.dockers, staffing_of(rules, dock));
}

void run_docks(const Rules& rules, State& state) {
  for (Visit& visit : state.trade.visits) {
    if (visit.dock && !serve_ship(rules, state, visit)) visit.dock.reset();
  }
}

void end_docking_leg(const Rules& rules, State& state, Walker& docker) {
  if (docker.leg == Leg::home) {
    if (docker.on_the_move()) return go_home(rules, state, docker);
    if (docker.cargo) state.tally.consumed += docker.cargo->units;
    docker.cargo.reset();
    return retire(state, docker);
  }
  if (!docker.cargo || hand_in(rules, state, docker)) return seek_export(rules, state, docker);
  carry_on(rules, state, docker,
           nearest_taker(rules, state, docker.at, docker.cargo->good, Role::warehouse));
}

}  // namespace limes::city
