#include "empire/cities/founding.hpp"
#include "empire/cities/improvements.hpp"
#include "empire/cities/production.hpp"
#include "empire/commands/handlers.hpp"
#include "empire/land/jobs.hpp"
#include "empire/units/orders.hpp"
#include "empire/units/roster.hpp"
#include "empire/units/route.hpp"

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

void set_out(const Acting& acting, const std::vector<UnitId>& units, Point to,
             std::optional<Job> job) {
  const View view = acting.view();
  const Route route = *find_route(view, party_of(view, units), to);
  for (const UnitId id : units) {
    Unit& unit = acting.state.units[id];
    unit.set_activity(Activity::going);
    unit.route = route;
    if (route.back() == to) unit.job = job;
    follow_order(acting.rules, acting.state, unit);
  }
}

Checked<> check_stack(const Asking& asking, const std::vector<UnitId>& units) {
  if (const auto stack = own_stack(asking, units); !stack) return pass_on(stack);
  return {};
}

void set_all(const Acting& acting, const std::vector<UnitId>& units, Activity activity) {
  for (const UnitId id : units) acting.state.units[id].set_activity(activity);
}

}  // namespace

Checked<> check(const Asking& asking, const Move& command) {
  if (auto stack = check_stack(asking, command.units); !stack) return stack;
  return check_journey(asking, command.units, command.to);
}

void apply(const Acting& acting, const Move& command) {
  set_out(acting, command.units, command.to, std::nullopt);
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

Checked<> check(const Asking& asking, const Explore& command) {
  if (const auto unit = own_unit(asking, command.unit); !unit) return pass_on(unit);
  const View view = asking.view();
  if (!find_frontier(view, party_of(view, {command.unit})))
    return refuse("empire-nothing-to-explore");
  return {};
}

void apply(const Acting& acting, const Explore& command) {
  Unit& unit = acting.state.units[command.unit];
  unit.set_activity(Activity::exploring);
  follow_order(acting.rules, acting.state, unit);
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
  const auto unit = own_unit(asking, command.unit);
  if (!unit) return pass_on(unit);
  if (!asking.rules.units[(*unit)->type].works) return refuse("empire-not-a-worker");
  const Point at = command.at.value_or((*unit)->at);
  if (!asking.state.world.shape.contains(at)) return refuse("empire-off-the-map");
  if (auto possible = check_job(asking.view(), command.job, at); !possible) return possible;
  if (at != (*unit)->at) return check_journey(asking, {command.unit}, at);
  if ((*unit)->moves == 0) return refuse("empire-no-moves");
  return {};
}

void apply(const Acting& acting, const Work& command) {
  Unit& unit = acting.state.units[command.unit];
  if (command.at && command.at != unit.at)
    return set_out(acting, {unit.id}, *command.at, command.job);
  unit.set_activity(Activity::working);
  unit.job = command.job;
}

Checked<int> price_of(const Asking& asking, const Upgrade& command) {
  const Rules& rules = asking.rules;
  const auto unit = own_unit(asking, command.unit);
  if (!unit) return pass_on(unit);
  const City* city = asking.state.city_at((*unit)->at);
  if (city == nullptr || !has_a(rules, *city, &Improvement::barracks))
    return refuse("empire-needs-barracks");
  const auto successor = successor_in(rules, asking.state, *city, (*unit)->type);
  if (!successor) return refuse("empire-no-upgrade");
  const int shields = rules.units[*successor].cost - rules.units[(*unit)->type].cost;
  return std::max(0, shields) * rules.war.upgrade_gold_per_shield;
}

Checked<> check(const Asking& asking, const Upgrade& command) {
  const auto price = price_of(asking, command);
  if (!price) return pass_on(price);
  if (asking.state.units[command.unit].moves == 0) return refuse("empire-no-moves");
  if (*price > asking.state.players[asking.player].gold) {
    return refuse(Message("empire-needs-gold").number("gold", *price));
  }
  return {};
}

void apply(const Acting& acting, const Upgrade& command) {
  State& state = acting.state;
  state.players[acting.player].gold -= *price_of({acting.rules, state, acting.player}, command);
  Unit& unit = state.units[command.unit];
  unit.type = *successor_in(acting.rules, state, *state.city_at(unit.at), unit.type);
  unit.moves = 0;
}

Checked<> check(const Asking& asking, const Disband& command) {
  return check_stack(asking, {command.unit});
}

void apply(const Acting& acting, const Disband& command) {
  remove_unit(acting.rules, acting.state, command.unit);
}

}  // namespace limes::empire
