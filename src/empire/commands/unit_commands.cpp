#include "empire/cities/founding.hpp"
#include "empire/commands/handlers.hpp"
#include "empire/land/jobs.hpp"
#include "empire/units/orders.hpp"
#include "empire/units/roster.hpp"
#include "empire/units/route.hpp"
#include "empire/units/ships.hpp"

namespace limes::empire {
namespace {

Checked<> check_journey(const Asking& asking, const std::vector<UnitId>& units, Point to) {
  const View view = asking.view();
  if (!view.shape().contains(to)) return refuse("empire-off-the-map");
  const Party party = party_of(view, units);
  if (party.at == to) return refuse("empire-already-there");
  const std::optional<Route> route = find_route(view, party, to);
  if (!route) return refuse("empire-no-route");
  if (route->empty()) return refuse("empire-tile-occupied");
  return {};
}

void send(const Acting& acting, const std::vector<UnitId>& units, Point to,
          std::optional<Job> job) {
  const View view = acting.view();
  const Party party = party_of(view, units);
  const Route route = *find_route(view, party, to);
  const auto leads = [&](UnitId id) {
    return acting.rules.units[acting.state.units[id].type].sails == party.sails;
  };
  for (const UnitId id : units) {
    if (!leads(id)) embark(acting.rules, acting.state, acting.state.units[id]);
  }
  for (const UnitId id : units) {
    if (leads(id)) {
      set_out(acting.rules, acting.state, id, route, route.back() == to ? job : std::nullopt);
    }
  }
}

Checked<> check_stack(const Asking& asking, const std::vector<UnitId>& units) {
  if (const auto stack = own_stack(asking, units); !stack) return pass_on(stack);
  return {};
}

void set_all(const Acting& acting, const std::vector<UnitId>& units, Activity activity) {
  for (const UnitId id : units) acting.state.units[id].set_activity(activity);
}

Checked<const Unit*> own_worker(const Asking& asking, UnitId id) {
  auto unit = own_unit(asking, id);
  if (unit && !asking.rules.units[(*unit)->type].works) return refuse("empire-not-a-worker");
  return unit;
}

void take_duty(const Acting& acting, UnitId id, Duty duty, std::optional<Point> road_end) {
  Unit& unit = acting.state.units[id];
  unit.set_activity(Activity::idle);
  unit.duty = duty;
  unit.road_end = road_end;
  follow_order(acting.rules, acting.state, id);
}

}  // namespace

Checked<> check(const Asking& asking, const Move& command) {
  if (auto stack = check_stack(asking, command.units); !stack) return stack;
  return check_journey(asking, command.units, command.to);
}

void apply(const Acting& acting, const Move& command) {
  send(acting, command.units, command.to, std::nullopt);
}

Checked<> check(const Asking& asking, const Fortify& command) {
  if (auto stack = check_stack(asking, command.units); !stack) return stack;
  const auto is_spent = [&](UnitId id) { return asking.state.units[id].moves == 0; };
  if (std::ranges::any_of(command.units, is_spent)) return refuse("empire-no-moves");
  return {};
}

void apply(const Acting& acting, const Fortify& command) {
  set_all(acting, command.units, Activity::fortified);
}

Checked<> check(const Asking& asking, const Skip& command) {
  return check_stack(asking, command.units);
}

void apply(const Acting& acting, const Skip& command) {
  set_all(acting, command.units, Activity::waiting);
}

Checked<> check(const Asking& asking, const Wake& command) {
  return check_stack(asking, command.units);
}

void apply(const Acting& acting, const Wake& command) {
  set_all(acting, command.units, Activity::idle);
}

Checked<> check(const Asking& asking, const Sentry& command) {
  return check_stack(asking, command.units);
}

void apply(const Acting& acting, const Sentry& command) {
  set_all(acting, command.units, Activity::sentry);
}

Checked<> check(const Asking& asking, const Board& command) {
  const auto at = own_stack(asking, command.units);
  if (!at) return pass_on(at);
  const auto is_ashore = [&](UnitId id) {
    return !asking.state.units[id].carrier &&
           !asking.rules.units[asking.state.units[id].type].sails;
  };
  if (!asking.view().has_berth(*at) || std::ranges::none_of(command.units, is_ashore)) {
    return refuse("empire-no-berth");
  }
  return {};
}

void apply(const Acting& acting, const Board& command) {
  for (const UnitId id : command.units) embark(acting.rules, acting.state, acting.state.units[id]);
}

Checked<> check(const Asking& asking, const Explore& command) {
  if (const auto unit = own_unit(asking, command.unit); !unit) return pass_on(unit);
  const View view = asking.view();
  if (!find_frontier(view, party_of(view, {command.unit}))) {
    return refuse("empire-nothing-to-explore");
  }
  return {};
}

void apply(const Acting& acting, const Explore& command) {
  Unit& unit = acting.state.units[command.unit];
  unit.set_activity(Activity::exploring);
  follow_order(acting.rules, acting.state, command.unit);
}

Checked<> check(const Asking& asking, const FoundCity& command) {
  const auto unit = own_unit(asking, command.unit);
  if (!unit) return pass_on(unit);
  if (!asking.rules.units[(*unit)->type].founds_cities) return refuse("empire-not-a-settler");
  if ((*unit)->moves == 0) return refuse("empire-no-moves");
  return check_site(asking.view(), (*unit)->at);
}

void apply(const Acting& acting, const FoundCity& command) {
  found_city(acting.rules, acting.state, acting.player, acting.state.units[command.unit].at);
  remove_unit(acting.rules, acting.state, command.unit);
}

Checked<> check(const Asking& asking, const Work& command) {
  const auto unit = own_worker(asking, command.unit);
  if (!unit) return pass_on(unit);
  const Point at = command.at.value_or((*unit)->at);
  if (!asking.state.world.shape.contains(at)) return refuse("empire-off-the-map");
  if (auto possible = check_job(asking.view(), command.job, at); !possible) return possible;
  if (at != (*unit)->at) return check_journey(asking, {command.unit}, at);
  if ((*unit)->moves == 0) return refuse("empire-no-moves");
  return {};
}

void apply(const Acting& acting, const Work& command) {
  Unit& unit = acting.state.units[command.unit];
  if (command.at && command.at != unit.at) return send(acting, {unit.id}, *command.at, command.job);
  unit.set_activity(Activity::working);
  unit.job = command.job;
}

Checked<> check(const Asking& asking, const RoadTo& command) {
  if (const auto unit = own_worker(asking, command.unit); !unit) return pass_on(unit);
  return check_journey(asking, {command.unit}, command.to);
}

void apply(const Acting& acting, const RoadTo& command) {
  take_duty(acting, command.unit, Duty::road_to, command.to);
}

Checked<> check(const Asking& asking, const AutoWork& command) {
  if (const auto unit = own_worker(asking, command.unit); !unit) return pass_on(unit);
  return {};
}

void apply(const Acting& acting, const AutoWork& command) {
  take_duty(acting, command.unit, Duty::automatic, std::nullopt);
}

Checked<> check(const Asking& asking, const Disband& command) {
  return check_stack(asking, {command.unit});
}

void apply(const Acting& acting, const Disband& command) {
  remove_unit(acting.rules, acting.state, command.unit);
}

}  // namespace limes::empire
