#include "city/walkers/patrols.hpp"

#include "city/government/finance.hpp"
#include "city/layout/layout.hpp"
#include "city/time/calendar.hpp"
#include "city/walkers/routes.hpp"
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
  if (patrol.duty == Duty::taxes) return {building.house->tax_owed};
  const int days_left = std::max(0, building.house->served_until[*patrol.service] - day);
  return {rules.housing.service_days - days_left, rules.housing.service_days};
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

void count_down_patrol(const Rules& rules, State& state, Building& building) {
  const Patrol& patrol = *rules.buildings[building.type].patrol;
  Workplace& work = *building.work;
  const int quarters_staffed = staffing_of(rules, building) / 25;
  if (++work.days_waited < patrol.waits[4 - quarters_staffed]) return;
  work.days_waited = 0;
  const RouteList& list = routes_of(rules, state, building, patrol_limit(rules, state, building));
  send_out(rules, state, building, Task::patrol, patrol.walker,
           choose_route(rules, state, building, list));
}

Path retraced(const Path& path) {
  Path back(path.rbegin(), path.rend());
  for (Heading& heading : back) heading = opposite(heading);
  return back;
}

}  // namespace

void dispatch_patrols(const Rules& rules, State& state) {
  for (Building& building : state.buildings) {
    if (!building.work || !building.doors) continue;
    const BuildingType& type = rules.buildings[building.type];
    const Workplace& work = *building.work;
    if (type.patrol && !work.patrol_out && work.workers > 0) {
      count_down_patrol(rules, state, building);
    }
    if (needs_access(type) && !work.recruiter_out && work.access <= type.recruits_until) {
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
  const Patrol& patrol = *rules.buildings[home.type].patrol;
  const int until = today(rules, state) + rules.housing.service_days;
  for (const BuildingId id : frontage_of(state, at)) {
    Building& building = state.buildings[id];
    if (patrol.duty == Duty::fire_watch) building.fire_risk = 0;
    if (patrol.duty == Duty::repairs) building.damage = 0;
    if (!building.inhabited()) continue;
    House& house = *building.house;
    if (patrol.duty == Duty::taxes) collect_tax(state, house);
    if (patrol.duty == Duty::selling) sell_to(rules, house, *home.work);
    if (patrol.service) house.served_until[*patrol.service] = until;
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
