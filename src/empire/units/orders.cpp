#include "empire/units/orders.hpp"

#include "empire/land/jobs.hpp"
#include "empire/state/events.hpp"
#include "empire/units/movement.hpp"
#include "empire/units/route.hpp"

namespace limes::empire {
namespace {

bool can_go_on(const View& view, const Unit& unit) {
  return !unit.route.empty() && view.shape().steps(unit.at, unit.route.front()) == 1 &&
         seems_open(view, view.rules().units[unit.type].wheeled, unit.route.front());
}

void step_along(const Rules& rules, State& state, Unit& unit) {
  const Point next = unit.route.front();
  unit.route.erase(unit.route.begin());
  take_step(rules, state, unit, next);
}

void give_up(const Rules& rules, State& state, Unit& unit, std::string_view message_id) {
  unit.set_activity(Activity::idle);
  notify(state, unit.owner, Tone::plain, unit.at,
         Message(message_id).term("unit", rules.units[unit.type].key));
}

void go(const Rules& rules, State& state, Unit& unit) {
  const View view(rules, state, unit.owner);
  while (unit.moves > 0 && !unit.route.empty()) {
    if (!can_go_on(view, unit)) {
      std::optional<Route> detour = find_route(view, party_of(view, {unit.id}), unit.route.back());
      if (!detour || detour->empty()) return give_up(rules, state, unit, "empire-way-blocked");
      if (detour->back() != unit.route.back()) unit.job.reset();
      unit.route = std::move(*detour);
    }
    step_along(rules, state, unit);
  }
  if (!unit.route.empty()) return;

  if (!unit.job || !check_job(view, *unit.job, unit.at)) return unit.set_activity(Activity::idle);
  // Work starts only with some movement in hand.
  if (unit.moves > 0) unit.activity = Activity::working;
}

void explore(const Rules& rules, State& state, Unit& unit) {
  const View view(rules, state, unit.owner);
  while (unit.moves > 0) {
    if (!can_go_on(view, unit) || !borders_unknown(view, unit.route.back())) {
      std::optional<Route> route = find_frontier(view, party_of(view, {unit.id}));
      if (!route || route->empty()) return give_up(rules, state, unit, "empire-explored-all");
      unit.route = std::move(*route);
    }
    step_along(rules, state, unit);
  }
}

}  // namespace

void follow_order(const Rules& rules, State& state, Unit& unit) {
  if (unit.activity == Activity::going) go(rules, state, unit);
  if (unit.activity == Activity::exploring) explore(rules, state, unit);
}

void follow_orders(const Rules& rules, State& state, PlayerId player) {
  for (Unit& unit : state.units) {
    if (unit.owner == player) follow_order(rules, state, unit);
  }
}

}  // namespace limes::empire
