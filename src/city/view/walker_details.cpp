#include "city/view/walker_details.hpp"

#include "city/layout/paths.hpp"
#include "city/state/labels.hpp"
#include "city/view/workings.hpp"

namespace limes::city {
namespace {

Message patrolling(const Patrol& patrol) {
  switch (patrol.duty) {
    case Duty::fire_watch: return Message("city-doing-fire-watch");
    case Duty::repairs: return Message("city-doing-repairs");
    case Duty::taxes: return Message("city-doing-taxes");
    case Duty::selling: return Message("city-doing-selling");
    default: return Message("city-doing-visiting");
  }
}

Message doing(const Rules& rules, const State& state, const Walker& walker, const Building* home) {
  const Building* goal = walker.goal ? state.buildings.find(*walker.goal) : nullptr;
  const int people = count_of(walker.party);
  switch (walker.task) {
    case Task::patrol:
      if (!home || walker.leg == Leg::home) return Message("city-doing-going-home");
      return patrolling(*rules.buildings[home->type].patrol);
    case Task::recruit: return Message("city-doing-recruiting");
    case Task::douse:
      return Message(walker.on_the_move() ? "city-doing-running-to-fire" : "city-doing-dousing");
    case Task::settle: return Message("city-doing-settling").number("people", people);
    case Task::leave: return Message("city-doing-leaving").number("people", people);
    case Task::perform:
      return goal ? naming(Message("city-doing-performing"), rules, *goal)
                  : Message("city-doing-going-home");
    case Task::protest: return Message("city-doing-protesting");
    case Task::riot: return Message("city-doing-rioting");
    case Task::chase: return Message("city-doing-chasing");
    case Task::roam:
      return Message(rules.walkers[walker.type].predator ? "city-doing-prowling"
                                                         : "city-doing-grazing");
    default: return errand_of(rules, state, walker);
  }
}

}  // namespace

WalkerDetails walker_details(const Rules& rules, const State& state, const Walker& walker) {
  const Building* home = walker.home ? state.buildings.find(*walker.home) : nullptr;
  WalkerDetails details{
      .serial = walker.serial,
      .kind = walker.type,
      .at = walker.at,
      .doing = doing(rules, state, walker, home),
      .party = count_of(walker.party),
      .path = tiles_along(walker.at, Path(walker.path.begin() + walker.walked, walker.path.end()))};
  if (walker.cargo && walker.cargo->units > 0) details.cargo = walker.cargo;
  if (home) {
    details.home = home->footprint;
    details.home_kind = home->type;
  }
  return details;
}

}  // namespace limes::city
