#include "empire/land/jobs.hpp"
#include "empire/units/bombardment.hpp"
#include "empire/units/route.hpp"
#include "empire/view/answers.hpp"

namespace limes::empire {
namespace {

std::vector<Command> orders_for(const View& view, const Unit& unit) {
  const UnitType& type = view.rules().units[unit.type];
  std::vector<Command> orders;
  if (type.founds_cities) orders.emplace_back(FoundCity{unit.id});
  if (type.works) {
    for (const Job job : {Job::road, Job::irrigation, Job::mine}) {
      orders.emplace_back(Work{unit.id, job});
    }
    // The rarer jobs are listed only where they can be done.
    for (const Job job : {Job::clearing, Job::planting, Job::fortress}) {
      if (check_job(view, job, unit.at)) orders.emplace_back(Work{unit.id, job});
    }
    orders.emplace_back(AutoWork{unit.id});
  }
  if (view.check(Board{{unit.id}})) orders.emplace_back(Board{{unit.id}});
  if (unit.activity != Activity::idle || unit.duty != Duty::none) {
    orders.emplace_back(Wake{{unit.id}});
  }
  if (unit.activity != Activity::fortified) orders.emplace_back(Fortify{{unit.id}});
  orders.emplace_back(Skip{{unit.id}});
  if (unit.activity != Activity::sentry && !type.works) orders.emplace_back(Sentry{{unit.id}});
  if (!type.founds_cities && !type.works && !type.engine) orders.emplace_back(Explore{unit.id});
  if (type.is_soldier()) orders.emplace_back(Pillage{unit.id});
  if (type.replaced_by) orders.emplace_back(Upgrade{unit.id});
  if (type.replaced_by && view.check(UpgradeAll{unit.type})) {
    orders.emplace_back(UpgradeAll{unit.type});
  }
  orders.emplace_back(Disband{unit.id});
  return orders;
}

OrderChoice weigh_order(const Asking& asking, const Unit& unit, const Command& command) {
  OrderChoice choice{.command = command, .refusal = refusal_to(asking, command)};
  if (const auto* work = std::get_if<Work>(&command); work != nullptr && !choice.refusal) {
    choice.turns = turns_of_work(asking.rules, asking.state, unit, work->job);
  }
  if (const auto* upgrade = std::get_if<Upgrade>(&command)) {
    if (const Checked<int> price = price_of(asking, *upgrade)) choice.gold = *price;
  }
  return choice;
}

/// A stack beside a rival attacks if any of it can, and otherwise bombards.
Checked<Answer> plan_strike(const Asking& asking, const PlanQuery& query, PlayerId rival) {
  const View view = asking.view();
  Plan plan{.path = {{query.to, 1}}};
  if (!view.me().at_war_with(rival)) plan.needs_war = rival;
  for (const UnitId id : query.units) {
    const Unit& unit = *view.unit(id);
    if (!check_attacker(asking, unit, query.to)) continue;
    plan.command = Attack{query.units, query.to};
    plan.odds = view.odds(unit, unit.at, query.to);
    return plan;
  }

  const auto is_ready = [&](UnitId id) { return check_engine(asking, *view.unit(id)).has_value(); };
  if (std::ranges::none_of(query.units, is_ready)) {
    const Unit& first = *view.unit(query.units.front());
    return pass_on(asking.rules.units[first.type].engine ? check_engine(asking, first)
                                                         : check_attacker(asking, first, query.to));
  }
  // Nobody should be asked to declare war for a shot that would then be refused.
  if (!bombard_victim(asking.rules, asking.state, query.to)) {
    return refuse("empire-nothing-to-bombard");
  }
  plan.command = Bombard{query.units, query.to};
  return plan;
}

}  // namespace

Checked<Answer> answer(const Asking& asking, const OrdersQuery& query) {
  const auto unit = own_unit(asking, query.unit);
  if (!unit) return pass_on(unit);
  UnitOrders orders{.unit = query.unit};
  for (const Command& command : orders_for(asking.view(), **unit)) {
    orders.orders.push_back(weigh_order(asking, **unit, command));
  }
  return orders;
}

Checked<Answer> answer(const Asking& asking, const PlanQuery& query) {
  if (const auto stack = own_stack(asking, query.units); !stack) return pass_on(stack);
  const View view = asking.view();
  if (!view.shape().contains(query.to)) return refuse("empire-off-the-map");
  const Party party = party_of(view, query.units);
  if (party.at == query.to) return refuse("empire-already-there");
  const std::optional<Route> route = find_route(view, party, query.to);
  if (!route) return refuse("empire-no-route");
  if (route->empty()) return plan_strike(asking, query, *view.rival_at(query.to));

  Plan plan{.command = Move{query.units, query.to}};
  const std::vector<int> turns = turns_along(view, party, *route);
  for (std::size_t step = 0; step < route->size(); ++step) {
    plan.path.push_back({(*route)[step], turns[step]});
  }
  const Unit& leader = *view.unit(query.units.front());
  if (asking.rules.units[leader.type].attack > 0) {
    plan.odds = view.odds(leader, route->back(), query.to);
  }
  return plan;
}

}  // namespace limes::empire
