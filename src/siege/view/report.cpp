#include "siege/view/report.hpp"

namespace limes::siege {

std::vector<int> survivors_of(const State& state, Side side) {
  const Army& army = state.battle.army(side);
  std::vector<int> survivors;
  survivors.reserve(army.companies.size());
  for (const Company& company : army.companies) survivors.push_back(company.count);
  for (const Troop& troop : state.troops) {
    if (troop.side == side && !troop.alive()) --survivors[state.post_of(troop).company];
  }
  return survivors;
}

Report report_of(const Rules& rules, const State& state) {
  Report report{.outcome = outcome_of(state).value(),
                .ending = state.ending.value(),
                .cycles = state.cycle,
                .attackers = survivors_of(state, Side::attack),
                .defenders = survivors_of(state, Side::defence),
                .first_breach = first_breach(rules, state)};
  const bool attacking = state.terms.attack.has_value();
  if (attacking != state.terms.defence.has_value()) {
    report.won = attacking == (report.outcome == Outcome::taken);
  }
  for (const Id<Work> work : state.points.ids()) {
    if (state.points[work] == 0) report.destroyed.push_back(work);
  }
  return report;
}

}  // namespace limes::siege
