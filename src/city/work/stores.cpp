#include "city/work/stores.hpp"

#include "city/walkers/walking.hpp"
#include "city/work/hauling.hpp"

namespace limes::city {
namespace {

/// Sends the first load for which `errand_for(good)` finds a taker.
template <class ErrandFor>
void ship_out(const Rules& rules, State& state, Building& store, ErrandFor errand_for) {
  const GoodMask held = state.caches.supply.depots[store.id.index()].offers;
  if (held.empty()) return;
  for (const GoodId good : rules.goods.ids()) {
    if (!held.contains(good)) continue;
    if (std::optional<Errand> errand = errand_for(good)) {
      add_stock(rules, state, store, good, -rules.supply.load);
      return send_carter(rules, state, store, good, std::move(errand));
    }
  }
}

std::optional<Errand> hungry_granary(const Rules& rules, State& state, Point from, GoodId good) {
  const bool wanted = state.caches.supply.of(Role::granary).wanting[good.index()] > 0;
  if (!wanted || is_stockpiled(state, good)) return std::nullopt;
  const auto is_hungry = [&](BuildingId id, Depot depot) {
    if (!depot.wants.contains(good)) return false;
    const Building& granary = state.buildings[id];
    const int capacity = rules.buildings[granary.type].stores_food;
    const bool is_low =
        units_in(granary.work->stock) <= scaled(capacity, rules.supply.fed_to_percent, 100);
    return has_staff_to_accept(rules, granary) && (granary.work->gets(good) || is_low);
  };
  return nearest_depot(state, cart_footing(rules), from, Role::granary, is_hungry);
}

/// Whether its own stock and that of its fellows make a trip worth while.
bool is_worth_fetching(const Rules& rules, const State& state, const Building& store, GoodId good) {
  const Role role = role_of(rules, store);
  const int spare = state.caches.supply.of(role).spare[good.index()];
  if (role == Role::granary) return spare > rules.supply.load;
  const int trip = rules.supply.warehouse_fetches;
  return spare > trip * rules.supply.load && store.work->stock[good] <= trip * rules.supply.load &&
         space_for(rules, store, good) >= 2 * trip;
}

std::optional<Errand> source_for(const Rules& rules, State& state, const Building& store,
                                 GoodId good) {
  const Role role = role_of(rules, store);
  const Point exit = store.doors->exit;
  // Never from another that is getting it, or the two would pass it back and forth.
  const auto can_spare = [&](BuildingId id, Depot depot) {
    return depot.offers.contains(good) && !state.buildings[id].work->gets(good);
  };
  if (is_worth_fetching(rules, state, store, good)) {
    if (auto errand = nearest_depot_anyhow(state, exit, role, can_spare)) return errand;
  }
  return role == Role::granary ? nearest_giver(rules, state, exit, good) : std::nullopt;
}

/// The good that it has least of comes first, so that one does not crowd out the rest.
void fetch_ordered_goods(const Rules& rules, State& state, Building& store) {
  const Workplace& work = *store.work;
  if (std::ranges::find(work.orders, StoreOrder::get) == work.orders.end()) return;
  const GoodMask wanted = state.caches.supply.depots[store.id.index()].wants;
  std::optional<std::pair<GoodId, Errand>> best;
  for (const GoodId good : rules.goods.ids()) {
    if (!work.gets(good) || !wanted.contains(good)) continue;
    if (best && work.stock[good] >= work.stock[best->first]) continue;
    if (auto errand = source_for(rules, state, store, good)) best = {good, std::move(*errand)};
  }
  if (best) send_fetcher(rules, state, store, Task::fetch, best->first, std::move(best->second));
}

void dispatch_store(const Rules& rules, State& state, Building& store) {
  const Workplace& work = *store.work;
  const BuildingType& type = rules.buildings[store.type];
  if (work.hauler_out > 0 || !store.doors) return;
  if (work.workers * 100 < rules.supply.staff_to_haul * type.posts) return;
  const Point exit = store.doors->exit;
  if (work.emptying) {
    return ship_out(rules, state, store,
                    [&](GoodId good) { return best_taker(rules, state, exit, good); });
  }
  fetch_ordered_goods(rules, state, store);
  if (rules.supply.warehouses_feed_granaries && type.role == Role::warehouse &&
      work.hauler_out == 0) {
    ship_out(rules, state, store,
             [&](GoodId good) { return hungry_granary(rules, state, exit, good); });
  }
}

}  // namespace

void dispatch_stores(const Rules& rules, State& state) {
  for (const Role role : {Role::granary, Role::warehouse}) {
    for (const BuildingId id : all_of_role(state, role)) {
      dispatch_store(rules, state, state.buildings[id]);
    }
  }
}

}  // namespace limes::city
