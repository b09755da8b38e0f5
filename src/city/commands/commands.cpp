#include "city/commands/commands.hpp"

#include "city/commands/plans.hpp"
#include "city/commands/ranges.hpp"
#include "city/layout/layout.hpp"
#include "city/time/calendar.hpp"
#include "city/war/attacks.hpp"

namespace limes::city {
namespace {

Checked<int> cost_of(const Plan& plan) {
  if (plan.refusal) return refuse(*plan.refusal);
  return plan.cost;
}

Checked<int> check_one(const Rules& rules, const State& state, const Build& build) {
  return cost_of(plan_of(rules, state, build));
}

void apply_one(const Rules& rules, State& state, const Build& build) {
  carry_out(rules, state, build, plan_of(rules, state, build));
  settle_layout(rules, state);
}

Checked<int> check_one(const Rules& rules, const State& state, const ClearLand& clearing) {
  return cost_of(plan_of(rules, state, clearing));
}

void apply_one(const Rules& rules, State& state, const ClearLand& clearing) {
  carry_out(rules, state, plan_of(rules, state, clearing));
  settle_layout(rules, state);
}

Checked<int> check_one(const Rules& rules, const State& /*state*/, const SetTaxRate& order) {
  return free_if_within(order.percent, 0, rules.finance.most_tax_rate);
}

void apply_one(const Rules& /*rules*/, State& state, const SetTaxRate& order) {
  state.finance.tax_rate = order.percent;
}

Checked<int> check_one(const Rules& rules, const State& /*state*/, const SetWage& order) {
  return free_if_within(order.wage, 0, rules.finance.most_wage);
}

void apply_one(const Rules& /*rules*/, State& state, const SetWage& order) {
  state.finance.wage = order.wage;
}

Checked<int> check_one(const Rules& rules, const State& /*state*/, const RankSectors& order) {
  IdSet<Sector> named;
  for (const Id<Sector> sector : order.sectors) {
    if (!rules.sectors.contains(sector) || !named.add(sector)) return refuse("city-bad-ranking");
  }
  return 0;
}

void apply_one(const Rules& /*rules*/, State& state, const RankSectors& order) {
  state.labour.ranked = order.sectors;
}

Checked<int> check_one(const Rules& rules, const State& state, const PassTime& time) {
  if (pending_attack(state)) return refuse("city-under-attack");
  return free_if_within(time.ticks, 0,
                        std::min(rules.time.ticks_per_year(), last_tick - state.tick));
}

void apply_one(const Rules& rules, State& state, const PassTime& time) {
  pass_time(rules, state, time.ticks);
}

}  // namespace

Checked<int> check(const Rules& rules, const State& state, const Command& command) {
  return std::visit([&](const auto& one) { return check_one(rules, state, one); }, command);
}

void apply(const Rules& rules, State& state, const Command& command) {
  std::visit([&](const auto& one) { apply_one(rules, state, one); }, command);
}

}  // namespace limes::city
