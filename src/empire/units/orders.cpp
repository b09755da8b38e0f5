#include "empire/units/orders.hpp"

#include "empire/ai/ai.hpp"
#include "empire/land/jobs.hpp"
#include "empire/state/events.hpp"
#include "empire/units/movement.hpp"
#include "empire/units/route.hpp"
#include "empire/units/ships.hpp"

namespace limes::empire {
namespace {

/// One unit following its order. A hut can add units, so no reference to it outlives a step.
class Errand {
 public:
  Errand(const Rules& rules, State& state, UnitId id)
      : rules_(rules), state_(state), id_(id), view_(rules, state, state.units[id].owner) {}

  void follow() {
    if (unit().activity == Activity::going) go();
    if (unit().activity == Activity::exploring) explore();
    if (unit().activity == Activity::sentry) watch();
    if (unit().activity != Activity::idle || unit().moves == 0) return;
    if (unit().duty == Duty::road_to) pave();
    if (unit().duty == Duty::automatic) find_work();
  }

 private:
  Unit& unit() { return state_.units[id_]; }
  Party party() const { return party_of(view_, {id_}); }

  bool can_go_on() {
    const Route& route = unit().route;
    if (route.empty() || view_.shape().steps(unit().at, route.front()) != 1) return false;
    return route.size() == 1 ? seems_a_goal(view_, party(), route.front())
                             : seems_open(view_, party(), route.front());
  }

  void step_along() {
    const Point next = unit().route.front();
    unit().route.erase(unit().route.begin());
    take_step(rules_, state_, id_, next);
  }

  void give_up(std::string_view message_id) {
    const Duty duty = unit().duty;
    unit().pause();
    if (duty == Duty::automatic) return;
    unit().set_activity(Activity::idle);
    notify(state_, unit().owner, Tone::plain, unit().at,
           Message(message_id).term("unit", rules_.units[unit().type].key));
  }

  void go() {
    while (unit().moves > 0 && !unit().route.empty()) {
      if (!can_go_on()) {
        std::optional<Route> detour = find_route(view_, party(), unit().route.back());
        if (!detour || detour->empty()) return give_up("empire-way-blocked");
        if (detour->back() != unit().route.back()) unit().job.reset();
        unit().route = std::move(*detour);
      }
      step_along();
    }
    if (unit().route.empty() && unit().activity == Activity::going) finish_journey();
  }

  void finish_journey() {
    if (state_.city_at(unit().at) != nullptr) unload(state_, unit());
    if (!unit().job || !check_job(view_, *unit().job, unit().at)) return unit().pause();
    // Work starts only with some movement in hand.
    if (unit().moves > 0) unit().activity = Activity::working;
  }

  void explore() {
    while (unit().moves > 0) {
      if (!can_go_on() || !is_worth_a_look(view_, party(), unit().route.back())) {
        std::optional<Route> route = find_frontier(view_, party());
        if (!route || route->empty()) return give_up("empire-explored-all");
        unit().route = std::move(*route);
      }
      step_along();
    }
  }

  void watch() {
    if (unit().carrier) return;
    for (const Point at : view_.shape().within(unit().at, rules_.war.sentry_distance)) {
      for (const Unit* other : view_.units_at(at)) {
        if (other->owner != unit().owner && rules_.units[other->type].attack > 0) unit().pause();
      }
    }
  }

  void start(Job job) {
    unit().activity = Activity::working;
    unit().job = job;
  }

  void pave() {
    while (unit().moves > 0) {
      if (check_job(view_, Job::road, unit().at)) return start(Job::road);
      const Point end = unit().road_end.value_or(unit().at);
      if (unit().at == end) return unit().set_activity(Activity::idle);
      const std::optional<Route> route = find_route(view_, party(), end);
      if (!route || route->empty()) return give_up("empire-way-blocked");
      take_step(rules_, state_, id_, route->front());
    }
  }

  void find_work() {
    const std::optional<Work> work = ai::choose_work(view_, id_);
    if (!work) return;
    const Point at = work->at.value_or(unit().at);
    const std::optional<Route> route = find_route(view_, party(), at);
    if (!route) return;
    unit().activity = Activity::going;
    unit().route = *route;
    unit().job = work->job;
    go();
  }

  const Rules& rules_;
  State& state_;
  UnitId id_;
  View view_;
};

}  // namespace

void set_out(const Rules& rules, State& state, UnitId id, std::vector<Point> route,
             std::optional<Job> job) {
  Unit& unit = state.units[id];
  unit.set_activity(Activity::going);
  unit.route = std::move(route);
  unit.job = job;
  follow_order(rules, state, id);
}

void follow_order(const Rules& rules, State& state, UnitId id) {
  Errand(rules, state, id).follow();
}

void follow_orders(const Rules& rules, State& state, PlayerId player) {
  for (const UnitId id : View(rules, state, player).my_units()) follow_order(rules, state, id);
}

}  // namespace limes::empire
