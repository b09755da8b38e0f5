#include "city/walkers/patrols.hpp"

#include "city/government/finance.hpp"
#include "city/layout/layout.hpp"
#include "city/layout/water.hpp"
#include "city/time/calendar.hpp"
#include "city/walkers/choosing.hpp"
#include "city/walkers/routes.hpp"
#include "city/walkers/shows.hpp"
#include "city/walkers/walking.hpp"
#include "city/work/depots.hpp"
#include "city/work/labour.hpp"
#include "city/work/markets.hpp"

namespace limes::city {
namespace {

void send_out(const Rules& rules, State& state, Building& building, Task task, Id<WalkerType> type,
              const Route& route) {
  ++building.work->out_for(task);
  const Point exit = building.doors->exit;
  Walker& walker = add_walker(state, {.type = type, .task = task, .home = building.id, .at = exit});
  gain_access(rules, state, building, exit);
  if (task == Task::patrol) serve_frontage(rules, state, building, exit);
  set_out(rules, state, walker, Leg::out, {route.path, patrol_footing(rules)});
}

void send_recruiter(const Rules& rules, State& state, Building& building) {
  const RouteList& list = routes_of(rules, state, building, rules.labour.recruiter_limit);
  send_out(rules, state, building, Task::recruit, rules.walking.recruiter,
           choose_recruiting_route(state, list));
}

/// Counts off a day. True when the building has waited as long as its staffing asks.
bool has_waited(const Rules& rules, Building& building, const Waits& waits) {
  if (++building.work->days_waited < at_staffing(waits, staffing_of(rules, building))) return false;
  building.work->days_waited = 0;
  return true;
}

void count_down_patrol(const Rules& rules, State& state, Outbound& outbound, Building& building) {
  const BuildingType& type = rules.buildings[building.type];
  const Patrol& patrol = *type.patrol;
  if (type.needs_pipes && !has_pipes(state, building.footprint)) return;
  if (!has_waited(rules, building, patrol.waits)) return;
  const RouteList& list = routes_of(rules, state, building, patrol_limit(rules, state, building));
  for (int member = 0; member < patrol.party; ++member) {
    send_out(rules, state, building, Task::patrol, patrol.walker,
             choose_route(rules, state, outbound, building, list));
    outbound.add(patrol, state.walkers.size() - 1);
  }
}

/// Calls `serve` with each inhabited house that a walker on this tile passes.
template <class Serve>
void serve_houses(State& state, Point at, Serve serve) {
  for (const BuildingId id : frontage_of(state, at)) {
    std::optional<House>& house = state.buildings[id].house;
    if (!house) return;
    if (house->inhabited()) serve(*house);
  }
}

/// Sets a service's stock, which a day of 0 takes away.
void stock_service(State& state, Point at, Id<Service> service, int day, int until) {
  serve_houses(state, at, [&](House& house) {
    const int before = std::exchange(house.served_until[service], until);
    if ((before > day) != (until > day)) house.stir();
  });
}

void bring_service(const Rules& rules, State& state, const Building& home, Point at) {
  const BuildingType& type = rules.buildings[home.type];
  const int day = today(rules, state);
  const int until = day + rules.housing.service_days;
  stock_service(state, at, *type.patrol->service, day, until);
  if (!type.venue || !type.venue->full_bill) return;
  const bool full = has_full_bill(rules, state, home);
  if (!full && rules.entertainment.full_bill_lingers) return;
  stock_service(state, at, *type.venue->full_bill, day, full ? until : 0);
}

Path retraced(const Path& path) {
  Path back(path.rbegin(), path.rend());
  for (Heading& heading : back) heading = opposite(heading);
  return back;
}

}  // namespace

void dispatch_patrols(const Rules& rules, State& state) {
  Outbound outbound(rules, state);
  for (const BuildingId id : state.caches.workplaces) {
    Building& building = state.buildings[id];
    if (!building.doors) continue;
    const BuildingType& type = rules.buildings[building.type];
    const Workplace& work = *building.work;
    if (type.patrol && work.patrol_out == 0 && work.workers > 0) {
      count_down_patrol(rules, state, outbound, building);
    } else if (type.trains && work.workers > 0 &&
               has_waited(rules, building, rules.shows[*type.trains].waits)) {
      send_performer(rules, state, building);
    }
    if (work.access <= type.recruits_until && work.recruiter_out == 0 && needs_access(type)) {
      send_recruiter(rules, state, building);
    }
  }
}

int patrol_limit(const Rules& rules, const State& state, const Building& building) {
  const Patrol& patrol = *rules.buildings[building.type].patrol;
  const auto is_near = [&](BuildingId store) {
    return steps_between(state.buildings[store].footprint, building.footprint) <=
           rules.walking.granary_near;
  };
  const bool goes_far =
      patrol.long_limit > 0 && std::ranges::any_of(all_of_role(state, Role::granary), is_near);
  return goes_far ? patrol.long_limit : patrol.limit;
}

void serve_frontage(const Rules& rules, State& state, Building& home, Point at) {
  switch (rules.buildings[home.type].patrol->duty) {
    case Duty::fire_watch:
      for (const BuildingId id : frontage_of(state, at)) state.buildings[id].fire_risk = 0;
      return;
    case Duty::repairs:
      for (const BuildingId id : frontage_of(state, at)) state.buildings[id].damage = 0;
      return;
    case Duty::taxes:
      return serve_houses(state, at, [&, day = today(rules, state)](House& house) {
        house.registered_until = day + rules.finance.registered_days;
        if (house.tax_owed > 0) collect_tax(state, house);
      });
    case Duty::selling:
      return serve_houses(state, at, [&](House& house) { sell_to(rules, house, *home.work); });
    case Duty::service: return bring_service(rules, state, home, at);
  }
}

void end_patrol_leg(const Rules& rules, State& state, Walker& walker) {
  const Building* home = home_of(state, walker);
  const bool cut = walker.on_the_move();
  if (!home || (walker.leg == Leg::home && !cut)) return retire(state, walker);
  if (cut || walker.leg == Leg::back || !rules.walking.patrols_retrace) {
    return go_home(rules, state, walker);
  }
  const std::optional<Patrol>& patrol = rules.buildings[home->type].patrol;
  if (walker.task == Task::recruit || !patrol->returns) return retire(state, walker);
  if (patrol->duty == Duty::selling && units_in(home->work->stock) == 0) {
    return go_home(rules, state, walker);
  }
  set_out(rules, state, walker, Leg::back, {retraced(walker.path), walker.footing});
}

}  // namespace limes::city
