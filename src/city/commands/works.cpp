#include "city/commands/works.hpp"

#include "city/commands/plans.hpp"
#include "city/government/finance.hpp"

namespace limes::city {
namespace {

/// The plan of a tower that lacks some of its wall, with that wall in its price.
Plan plan_with_footing(const Rules& rules, const State& state, TypeId tower, Rect site) {
  Plan plan{.pieces = {site}, .cost = rules.buildings[tower].cost};
  for (const Point at : site) {
    if (state.lots[at].cover != Cover::wall) {
      Plan footing = plan_of(rules, state, Build{rules.type_of(Form::wall), at, at});
      if (footing.refusal) return footing;
      plan.cost += footing.cost;
    }
    if (state.land.tiles[at].elevation != state.land.tiles[site.corner()].elevation) {
      return {.refusal = Message("city-on-slope")};
    }
  }
  return plan;
}

}  // namespace

bool is_set_in_wall(const BuildingType& type) {
  return type.form == Form::gate || type.role == Role::tower;
}

Checked<> raise_work(const Rules& rules, State& state, TypeId type, Point at) {
  const Build build{type, at, at};
  Plan plan = plan_of(rules, state, build);
  if (plan.refusal && plan.refusal->id == "city-tower-needs-wall") {
    plan = plan_with_footing(rules, state, type, plan.pieces.front());
  }
  if (plan.refusal) return refuse(*plan.refusal);
  carry_out(rules, state, build, plan);
  return {};
}

Checked<> clear_work(const Rules& rules, State& state, Point at) {
  const Plan plan = plan_of(rules, state, ClearLand{at, at});
  if (plan.refusal) return refuse(*plan.refusal);
  carry_out(rules, state, plan);
  return {};
}

Checked<> pay_for_fitting(const Rules& rules, State& state, int price) {
  if (!can_spend(rules, state)) return refuse("city-no-credit");
  state.finance.this_year.building += price;
  return {};
}

}  // namespace limes::city
