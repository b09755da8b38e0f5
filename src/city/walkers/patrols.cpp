#include "city/walkers/patrols.hpp"

#include "city/government/finance.hpp"
#include "city/layout/layout.hpp"
#include "city/layout/water.hpp"
#include "city/time/calendar.hpp"
#include "city/walkers/routes.hpp"
#include "city/walkers/shows.hpp"
#include "city/walkers/walking.hpp"
#include "city/work/depots.hpp"
#include "city/work/labour.hpp"
#include "city/work/markets.hpp"

namespace limes::city {
namespace {

/// How much a building wants a patrol, and the most that it could, where there is a limit.
struct Want {
  int amount = 0;
  int limit = 0;
};

Want want_of(const Rules& rules, int day, const Patrol& patrol, const Building& building) {
  if (patrol.duty == Duty::fire_watch) return {building.fire_risk, rules.hazards.fire_limit};
  if (patrol.duty == Duty::repairs) return {building.damage, rules.hazards.damage_limit};
  if (!building.inhabited()) return {};
  const House& house = *building.house;
  if (patrol.duty == Duty::taxes && !rules.finance.taxes_by_register) return {house.tax_owed};
  const int lasts = patrol.service ? rules.housing.service_days : rules.finance.registered_days;
  const int until = patrol.service ? house.served_until[*patrol.service] : house.registered_until;
  return {lasts - std::max(0, until - day), lasts};
}

/// C-WALK-8: the buildings that other walkers of this service have yet to pass on their way out.
std::vector<bool> spoken_for(const Rules& rules, const State& state, const Patrol& patrol) {
  std::vector<bool> claimed(state.buildings.id_limit());
  for (const Walker& walker : state.walkers) {
    if (walker.task != Task::patrol || walker.leg != Leg::out) continue;
    const Building* home = state.buildings.find(*walker.home);
    if (!home) continue;
    const Patrol& other = *rules.buildings[home->type].patrol;
    if (other.duty != patrol.duty || other.service != patrol.service) continue;

    Point at = walker.at;
    for (int step = walker.walked; step < count_of(walker.path); ++step) {
      at = at + step_of(walker.path[step]);
      for (const BuildingId id : frontage_of(state, at)) claimed[id.index()] = true;
    }
  }
  return claimed;
}

/// The first of the best, since the list is in the order that breaks ties.
template <class Score>
const Route& best_route(const RouteList& list, Score score_of) {
  const Route* best = &list.routes.front();
  auto best_score = score_of(*best);
  for (std::size_t index = 1; index < list.routes.size(); ++index) {
    const auto score = score_of(list.routes[index]);
    if (score <= best_score) continue;
    best = &list.routes[index];
    best_score = score;
  }
  return *best;
}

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
  const auto homes_passed = [&](const Route& route) {
    return std::ranges::count_if(route.passed,
                                 [&](BuildingId id) { return state.buildings[id].inhabited(); });
  };
  const RouteList& list = routes_of(rules, state, building, rules.labour.recruiter_limit);
  send_out(rules, state, building, Task::recruit, rules.walking.recruiter,
           best_route(list, homes_passed));
}

/// Counts off a day. True when the building has waited as long as its staffing asks.
bool has_waited(const Rules& rules, Building& building, const Waits& waits) {
  const int quarters_staffed = staffing_of(rules, building) / 25;
  if (++building.work->days_waited < waits[4 - quarters_staffed]) return false;
  building.work->days_waited = 0;
  return true;
}

void count_down_patrol(const Rules& rules, State& state, Building& building) {
  const BuildingType& type = rules.buildings[building.type];
  const Patrol& patrol = *type.patrol;
  if (type.needs_pipes && !has_pipes(state, building.footprint)) return;
  if (!has_waited(rules, building, patrol.waits)) return;
  const RouteList& list = routes_of(rules, state, building, patrol_limit(rules, state, building));
  for (int member = 0; member < patrol.party; ++member) {
    send_out(rules, state, building, Task::patrol, patrol.walker,
             choose_route(rules, state, building, list));
  }
}

/// Calls `serve` with each inhabited house that a walker on this tile passes.
template <class Serve>
void serve_houses(State& state, Point at, Serve serve) {
  for (const BuildingId id : frontage_of(state, at)) {
    Building& building = state.buildings[id];
    if (building.inhabited()) serve(*building.house);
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
  stock_service(state, at, *type.venue->full_bill, day,
                has_full_bill(rules, state, home) ? until : 0);
}

Path retraced(const Path& path) {
  Path back(path.rbegin(), path.rend());
  for (Heading& heading : back) heading = opposite(heading);
  return back;
}

}  // namespace

void dispatch_patrols(const Rules& rules, State& state) {
  for (const BuildingId id : state.caches.workplaces) {
    Building& building = state.buildings[id];
    if (!building.doors) continue;
    const BuildingType& type = rules.buildings[building.type];
    const Workplace& work = *building.work;
    if (type.patrol && work.patrol_out == 0 && work.workers > 0) {
      count_down_patrol(rules, state, building);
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

const Route& choose_route(const Rules& rules, const State& state, const Building& building,
                          const RouteList& list) {
  if (list.routes.size() == 1) return list.routes.front();
  const Patrol& patrol = *rules.buildings[building.type].patrol;
  const std::vector<bool> claimed = spoken_for(rules, state, patrol);
  if (patrol.duty == Duty::selling) {
    return best_route(list, [&](const Route& route) {
      return sales_along(rules, state, building.work->stock, route, claimed);
    });
  }
  const int day = today(rules, state);
  return best_route(list, [&](const Route& route) {
    bool urgent = false;
    std::int64_t sum = 0;
    for (const BuildingId id : route.passed) {
      if (claimed[id.index()]) continue;
      const Want want = want_of(rules, day, patrol, state.buildings[id]);
      sum += want.amount;
      urgent = urgent || percent(want.amount, want.limit) > rules.walking.urgent_percent;
    }
    return std::pair{rules.walking.fair_patrols && urgent, sum};
  });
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
      return serve_houses(state, at, [&](House& house) {
        sell_to(rules, house, *home.work);
      });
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
