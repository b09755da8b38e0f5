#include "city/walkers/choosing.hpp"

#include "city/layout/layout.hpp"
#include "city/time/calendar.hpp"
#include "city/work/markets.hpp"

namespace limes::city {
namespace {

constexpr int longest_building = 15;

/// Along a straight run the reach of one tile in every few takes in that of the tiles between.
void claim_ahead(const State& state, const Walker& walker, int reach, std::vector<bool>& claimed) {
  const int end = count_of(walker.path);
  Point at = walker.at;
  int skipped = 2 * reach;
  for (int step = walker.walked; step < end; ++step) {
    at = at + step_of(walker.path[step]);
    const bool runs_on = step + 1 < end && walker.path[step + 1] == walker.path[step];
    if (runs_on && skipped++ < 2 * reach) continue;
    skipped = 0;
    for (const BuildingId id : frontage_of(state, at)) claimed[id.index()] = true;
  }
}

/// C-WALK-8: what the patrol's fellows have yet to pass on their way out, in and about this area.
std::vector<bool> spoken_for(const Rules& rules, const State& state, const Patrol& patrol,
                             Rect area) {
  std::vector<bool> claimed(state.buildings.id_limit());
  for (const Walker& walker : state.walkers) {
    if (walker.type != patrol.walker || walker.leg != Leg::out || walker.task != Task::patrol)
      continue;
    // The longest building may lie between him and the area.
    const int farthest =
        count_of(walker.path) - walker.walked + rules.walking.reach + longest_building;
    if (steps_between(Rect::cell(walker.at), area) > farthest) continue;
    const Building* home = state.buildings.find(*walker.home);
    if (!home) continue;
    const Patrol& other = *rules.buildings[home->type].patrol;
    if (other.duty == patrol.duty && other.service == patrol.service) {
      claim_ahead(state, walker, rules.walking.reach, claimed);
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

/// `limit` is the most that a building could need, or 0 where there is no such thing.
template <class NeedOf>
const Route& neediest_route(const Rules& rules, const State& state, const RouteList& list,
                            const std::vector<bool>& claimed, int limit, NeedOf need_of) {
  return best_route(list, [&](const Route& route) {
    int worst = 0;
    std::int64_t sum = 0;
    for (const BuildingId id : route.passed) {
      if (claimed[id.index()]) continue;
      const int need = need_of(state.buildings[id]);
      sum += need;
      worst = std::max(worst, need);
    }
    const bool urgent =
        rules.walking.fair_patrols && percent(worst, limit) > rules.walking.urgent_percent;
    return std::pair{urgent, sum};
  });
}

}  // namespace

const Route& choose_route(const Rules& rules, const State& state, const Building& building,
                          const RouteList& list) {
  if (list.routes.size() == 1) return list.routes.front();
  const Patrol& patrol = *rules.buildings[building.type].patrol;
  const std::vector<bool> claimed = spoken_for(rules, state, patrol, list.reach);
  const auto by_need = [&](int limit, auto need_of) -> const Route& {
    return neediest_route(rules, state, list, claimed, limit, need_of);
  };
  const auto by_lapse = [&, day = today(rules, state)](int lasts, auto until_of) -> const Route& {
    return by_need(lasts, [=](const Building& one) {
      return one.inhabited() ? lasts - std::max(0, until_of(*one.house) - day) : 0;
    });
  };
  switch (patrol.duty) {
    case Duty::fire_watch:
      return by_need(rules.hazards.fire_limit, [](const Building& one) { return one.fire_risk; });
    case Duty::repairs:
      return by_need(rules.hazards.damage_limit, [](const Building& one) { return one.damage; });
    case Duty::taxes:
      if (rules.finance.taxes_by_register) {
        return by_lapse(rules.finance.registered_days,
                        [](const House& house) { return house.registered_until; });
      }
      return by_need(0,
                     [](const Building& one) { return one.inhabited() ? one.house->tax_owed : 0; });
    case Duty::selling:
      return best_route(list, [&](const Route& route) {
        return sales_along(rules, state, building.work->stock, route, claimed);
      });
    default:
      return by_lapse(rules.housing.service_days, [service = *patrol.service](const House& house) {
        return house.served_until[service];
      });
  }
}

const Route& choose_recruiting_route(const State& state, const RouteList& list) {
  if (list.routes.size() == 1) return list.routes.front();
  return best_route(list, [&](const Route& route) {
    return std::ranges::count_if(route.passed,
                                 [&](BuildingId id) { return state.buildings[id].inhabited(); });
  });
}

}  // namespace limes::city
