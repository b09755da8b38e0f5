#include "city/walkers/choosing.hpp"

#include "city/layout/layout.hpp"
#include "city/time/calendar.hpp"
#include "city/work/markets.hpp"

namespace limes::city {
namespace {

/// 1 for each building that is spoken for, by its id.
using Claims = std::vector<std::uint8_t>;

/// One number for each service, and each other duty.
std::size_t calling_of(const Patrol& patrol) {
  return static_cast<std::size_t>(patrol.duty) + (patrol.service ? patrol.service->index() : 0);
}

/// Along a straight run the reach of one tile in every few takes in that of the tiles between.
void claim_ahead(const State& state, const Walker& walker, int reach, Claims& claimed) {
  const int end = count_of(walker.path);
  Point at = walker.at;
  int skipped = 2 * reach;
  for (int step = walker.walked; step < end; ++step) {
    at = at + step_of(walker.path[step]);
    const bool runs_on = step + 1 < end && walker.path[step + 1] == walker.path[step];
    if (runs_on && skipped++ < 2 * reach) continue;
    skipped = 0;
    for (const BuildingId id : frontage_of(state, at)) claimed[id.index()] = 1;
  }
}

/// C-WALK-8: what the patrol's fellows have yet to pass on their way out, in and about this area.
Claims spoken_for(const Rules& rules, const State& state, const std::vector<std::size_t>& fellows,
                  Rect area) {
  Claims claimed(state.buildings.id_limit());
  for (const std::size_t index : fellows) {
    const Walker& walker = state.walkers[index];
    // The longest building may lie between him and the area.
    const int farthest =
        count_of(walker.path) - walker.walked + rules.walking.reach + longest_building;
    if (steps_between(Rect::cell(walker.at), area) <= farthest) {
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
                            Claims known, int limit, NeedOf need_of) {
  // The routes pass much the same buildings, so each is asked only once. They are listed with no
  // branch, which here would be mispredicted half the time.
  std::vector<BuildingId> asked(state.buildings.size() + 1);
  std::size_t count = 0;
  for (const Route& route : list.routes) {
    for (const BuildingId id : route.passed) {
      asked[count] = id;
      count += 1U - std::exchange(known[id.index()], 1);
    }
  }
  asked.resize(count);
  std::vector<int> needs(known.size());
  for (const BuildingId id : asked) needs[id.index()] = need_of(state.buildings[id]);
  return best_route(list, [&](const Route& route) {
    std::int64_t sum = 0;
    int most = 0;
    for (const BuildingId id : route.passed) {
      sum += needs[id.index()];
      most = std::max(most, needs[id.index()]);
    }
    return std::pair{
        rules.walking.fair_patrols && percent(most, limit) > rules.walking.urgent_percent, sum};
  });
}

}  // namespace

Outbound::Outbound(const Rules& rules, const State& state)
    : by_calling_(static_cast<std::size_t>(Duty::service) + rules.services.size()) {
  for (std::size_t index = 0; index < state.walkers.size(); ++index) {
    const Walker& walker = state.walkers[index];
    if (walker.task != Task::patrol || walker.leg != Leg::out) continue;
    if (const Building* home = state.buildings.find(*walker.home)) {
      add(*rules.buildings[home->type].patrol, index);
    }
  }
}

void Outbound::add(const Patrol& patrol, std::size_t walker) {
  constexpr std::size_t usually_enough = 16;
  std::vector<std::size_t>& fellows = by_calling_[calling_of(patrol)];
  fellows.reserve(usually_enough);
  fellows.push_back(walker);
}

const std::vector<std::size_t>& Outbound::fellows_of(const Patrol& patrol) const {
  return by_calling_[calling_of(patrol)];
}

const Route& choose_route(const Rules& rules, const State& state, const Outbound& outbound,
                          const Building& building, const RouteList& list) {
  if (list.routes.size() == 1) return list.routes.front();
  const Patrol& patrol = *rules.buildings[building.type].patrol;
  Claims claimed = spoken_for(rules, state, outbound.fellows_of(patrol), list.reach);
  const auto by_need = [&](int limit, auto need_of) -> const Route& {
    return neediest_route(rules, state, list, std::move(claimed), limit, need_of);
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
