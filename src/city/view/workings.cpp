#include "city/view/workings.hpp"

#include "city/trade/docks.hpp"
#include "city/view/stoppages.hpp"
#include "city/war/recruits.hpp"
#include "city/work/depots.hpp"
#include "city/work/fishing.hpp"
#include "city/work/labour.hpp"
#include "city/work/production.hpp"

namespace limes::city {
namespace {

ProducerDetails producer_details(const Rules& rules, const State& state, const Building& producer) {
  const BuildingType& type = rules.buildings[producer.type];
  ProducerDetails details{*type.produces, rules.goods[*type.produces].input};
  if (details.input) {
    details.input_loads = producer.work->stock[*details.input] / rules.supply.load;
    details.input_room = rules.supply.workshop_loads;
  }
  const int daily = daily_progress(rules, state, producer);
  if (daily > 0 && type.role != Role::wharf) {
    details.days_per_load = divide_up(progress_for_load(rules, type), daily);
  }
  return details;
}

StoreDetails store_details(const Rules& rules, const Building& store) {
  const BuildingType& type = rules.buildings[store.type];
  const Workplace& work = *store.work;
  StoreDetails details{.loads = units_in(work.stock) / rules.supply.load,
                       .capacity = capacity_in_loads(rules, type),
                       .emptying = work.emptying};
  for (const GoodId good : rules.goods.ids()) {
    if (!can_store(rules, type, good)) continue;
    details.lines.push_back({good, work.stock[good], work.orders[good], limit_on(work, good)});
  }
  return details;
}

MarketDetails market_details(const Rules& rules, const State& state, const Building& market) {
  MarketDetails details;
  for (const GoodId good : rules.goods.ids()) {
    if (!rules.goods[good].at_market()) continue;
    MarketLine line{good, market.work->stock[good],
                    market.work->orders[good] != StoreOrder::refuse};
    if (line.units == 0) line.note = market_shortage(rules, state, market, good);
    details.lines.push_back(std::move(line));
  }
  return details;
}

Message trader_errand(const State& state, const Walker& trader) {
  const Visit& visit = *std::ranges::find(state.trade.visits, trader.serial, &Visit::walker);
  std::string_view id = trader.on_the_move() ? "city-errand-trader-coming" : "city-errand-trading";
  if (trader.leg == Leg::home) {
    id = visit.bought + visit.sold > 0 ? "city-errand-trader-leaving" : "city-errand-no-business";
  }
  return Message(id)
      .text("partner", state.region.partners[visit.partner].name)
      .number("bought", visit.bought)
      .number("sold", visit.sold);
}

Message boat_errand(const Walker& boat) {
  if (boat.leg == Leg::back) return Message("city-errand-boat-resting");
  if (boat.leg == Leg::home) return Message("city-errand-boat-returning");
  return Message(boat.on_the_move() ? "city-errand-boat-sailing" : "city-errand-boat-fishing");
}

Message cart_errand(const Rules& rules, const State& state, const Walker& walker) {
  const Building* goal = walker.goal ? state.buildings.find(*walker.goal) : nullptr;
  const bool laden = walker.cargo && walker.cargo->units > 0;
  if (!laden && walker.leg == Leg::home) return Message("city-errand-returning");
  if (!walker.cargo) return Message("city-errand-fetching-export");
  std::string_view id = "city-errand-fetching";
  if (laden && walker.leg == Leg::home) {
    id = "city-errand-bringing";
  } else if (laden) {
    id = goal ? "city-errand-delivering" : "city-errand-waiting";
  }
  Message errand = Message(id).term("good", rules.goods[walker.cargo->good].key);
  if (!goal) return errand;
  return std::move(errand).term("building", rules.buildings[goal->type].key);
}

/// What a building is about when it has nobody out to show it.
std::optional<Message> standing_note(const Rules& rules, const State& state,
                                     const Building& building) {
  switch (role_of(rules, building)) {
    case Role::shipyard:
      return Message(wharf_in_need(state, building) ? "city-note-boat-wanted"
                                                    : "city-note-no-boat-wanted");
    case Role::dock:
      return Message("city-note-dockers").number("dockers", dockers_of(rules, building));
    case Role::military_academy:
      return Message(staffing_of(rules, building) == 100 ? "city-note-drilling"
                                                         : "city-note-not-drilling");
    default: return std::nullopt;
  }
}

}  // namespace

GarrisonDetails garrison_details(const Rules& rules, const State& state, const Building& post) {
  return {post.garrison->men, post.garrison->trained, recruits_bound_for(state, post.id),
          rules.buildings[post.type].quarters->places};
}

Workings workings_of(const Rules& rules, const State& state, const Building& building) {
  const BuildingType& type = rules.buildings[building.type];
  const Building& main = type.role == Role::fort_ground && building.annex
                             ? state.buildings[*building.annex]
                             : building;
  Workings workings;
  if (type.produces) workings.producer = producer_details(rules, state, building);
  if (is_store(type.role)) workings.store = store_details(rules, building);
  if (type.role == Role::market) workings.market = market_details(rules, state, building);
  if (main.garrison) workings.garrison = garrison_details(rules, state, main);
  if (auto note = standing_note(rules, state, building)) workings.notes.push_back(std::move(*note));

  const auto visit = std::ranges::find(state.trade.visits, building.id, &Visit::dock);
  for (const Walker& walker : state.walkers) {
    const bool its_ship = visit != state.trade.visits.end() && visit->walker == walker.serial;
    if (its_ship || (walker.home == building.id && is_economic(walker.task))) {
      workings.notes.push_back(errand_of(rules, state, walker));
    }
  }
  return workings;
}

std::optional<int> progress_of(const Rules& rules, const Building& building) {
  switch (role_of(rules, building)) {
    case Role::farm:
    case Role::pit:
    case Role::workshop: return ripeness_of(rules, building);
    case Role::shipyard: return percent(building.work->progress, rules.fishing.boat_cost);
    case Role::barracks: {
      const int days = at_staffing(rules.war.recruit_days, staffing_of(rules, building));
      return std::min(100, percent(building.work->progress, days));
    }
    default: return std::nullopt;
  }
}

std::vector<Cargo> bays_of(const Rules& rules, const Building& building) {
  std::vector<Cargo> bays;
  if (role_of(rules, building) != Role::warehouse) return bays;
  const int bay = rules.supply.bay_loads * rules.supply.load;
  for (const GoodId good : rules.goods.ids()) {
    for (int left = building.work->stock[good]; left > 0; left -= bay) {
      bays.push_back({good, std::min(left, bay)});
    }
  }
  return bays;
}

Message errand_of(const Rules& rules, const State& state, const Walker& walker) {
  if (walker.task == Task::trade) return trader_errand(state, walker);
  if (walker.task == Task::fish) return boat_errand(walker);
  if (walker.task != Task::enlist) return cart_errand(rules, state, walker);
  return Message(walker.leg == Leg::out ? "city-errand-to-drill" : "city-errand-to-post");
}

}  // namespace limes::city
