#pragma once

#include "siege/state/battle.hpp"

namespace limes::siege {

/// What the player has to spend on one side. The companies that it was given cost nothing.
struct Means {
  std::optional<int> budget;
  std::optional<int> most_troops;     ///< To hire, where it differs from the rules' limit.
  std::vector<Id<TroopKind>> troops;  ///< The kinds for hire.
  std::vector<Id<WorkKind>> works;    ///< The kinds for sale.
  std::vector<Company> suggested;     ///< An army within these means, for the planner to place.
};
LIMES_FIELDS(Means, budget, most_troops, troops, works, suggested)

/// What the player may change before the first cycle. A side with no means is not theirs.
struct Terms {
  std::string scenario;  ///< Names the title and the briefing. Empty on a city's streets.
  std::optional<Means> attack;
  std::optional<Means> defence;

  const std::optional<Means>& means(Side side) const {
    return side == Side::attack ? attack : defence;
  }

  /// S-WORK-3: a player who only attacks sees a pit once it is sprung.
  bool hides_pits() const { return attack && !defence; }
};
LIMES_FIELDS(Terms, scenario, attack, defence)

/// Everything that a side can use, with no budget.
Means full_means(const Rules& rules, Side side);

int most_hired(const Rules& rules, const Means& means, Side side);

/// S-WORK-1: the price of the hired troops and, for the defence, of the bought works.
int cost_of(const Rules& rules, const Battle& battle, Side side);

ById<WorkKind, int> count_bought(const Rules& rules, const Board& board);

/// These are safe on nonsense.
void check_means(const Rules& rules, const Means& means, Faults& faults);
void check_terms(const Rules& rules, const Terms& terms, Faults& faults);

}  // namespace limes::siege
