#include "siege/state/terms.hpp"

#include <limits>

namespace limes::siege {

ById<WorkKind, int> count_bought(const Rules& rules, const Board& board) {
  ById<WorkKind, int> bought(rules.works.size());
  for (const Work& work : board.works) {
    if (work.bought) ++bought[work.kind];
  }
  return bought;
}

void check_means(const Rules& rules, const Means& means, Faults& faults) {
  if (means.budget) faults.within(*means.budget, 0, std::numeric_limits<int>::max());
  if (means.most_troops) faults.within(*means.most_troops, 0, most_troops);
  for (const Id<TroopKind>& kind : means.troops) {
    faults.expect(rules.troops.contains(kind), kind, "is no kind of troop");
  }
  for (const Id<WorkKind>& kind : means.works) {
    faults.expect(rules.works.contains(kind) && rules.works[kind].form != WorkForm::building, kind,
                  "is no kind of work that can be built");
  }
  for (const Company& company : means.suggested) check_company(rules, company, faults);
}

Means full_means(const Rules& rules, Side side) {
  Means means;
  for (const Id<TroopKind> kind : rules.troops.ids()) {
    if (side == Side::attack || !rules.troops[kind].engine) means.troops.push_back(kind);
  }
  if (side == Side::attack) return means;
  for (const Id<WorkKind> kind : rules.works.ids()) {
    if (rules.works[kind].form != WorkForm::building) means.works.push_back(kind);
  }
  return means;
}

int most_hired(const Rules& rules, const Means& means, Side side) {
  const DesignRules& design = rules.design;
  return means.most_troops.value_or(side == Side::attack ? design.most_attackers
                                                         : design.most_defenders);
}

int cost_of(const Rules& rules, const Battle& battle, Side side) {
  std::int64_t cost = 0;
  for (const Company& company : battle.army(side).companies) {
    if (company.hired) cost += company.count * rules.troops[company.troop].cost;
  }
  for (const Work& work : battle.board.works) {
    if (side == Side::defence && work.bought) cost += rules.works[work.kind].cost;
  }
  return static_cast<int>(std::min<std::int64_t>(cost, std::numeric_limits<int>::max()));
}

void check_terms(const Rules& rules, const Terms& terms, Faults& faults) {
  if (terms.attack) check_means(rules, *terms.attack, faults);
  if (terms.defence) check_means(rules, *terms.defence, faults);
}

}  // namespace limes::siege
