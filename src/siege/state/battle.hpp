#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "siege/state/board.hpp"

namespace limes::siege {

LIMES_ENUM(Side, attack, defence)

struct Company {
  Id<TroopKind> troop;
  int count = 0;
  int percent = 100;   ///< Scales both the harm and the health of its troops.
  bool hired = false;  ///< Paid for from the budget, and so disbanded when taken off the board.
};
LIMES_FIELDS(Company, troop, count, percent, hired)

inline constexpr int most_percent = 10'000;

/// Where one troop starts, and his standing orders.
struct Post {
  int company = 0;  ///< A position in the army's list.
  Point at;
  int delay = 0;                   ///< Cycles that an attacker waits before he sets out.
  int sally = 0;                   ///< How far from here a defender goes to meet attackers.
  std::optional<Id<Work>> target;  ///< What an attacker's engine is aimed at.
};
LIMES_FIELDS(Post, company, at, delay, sally, target)

/// Those of a company who have no post stay out of the fight, and survive it.
struct Army {
  std::vector<Company> companies;
  Packed<Post> posts;
};
LIMES_FIELDS(Army, companies, posts)

/// All that a siege is fought from, and so replayed from (S-PLAY-3).
struct Battle {
  Board board;
  Army attackers;
  Army defenders;
  Seed seed = 0;
  std::optional<int> retreat;  ///< The attackers give up when this percentage of them has fallen.

  Army& army(Side side) { return side == Side::attack ? attackers : defenders; }
  const Army& army(Side side) const { return side == Side::attack ? attackers : defenders; }
};
LIMES_FIELDS(Battle, board, attackers, defenders, seed, retreat)

/// These are safe on nonsense, ids included.
void check_company(const Rules& rules, const Company& company, Faults& faults);
void check_battle(const Rules& rules, const Battle& battle, Faults& faults);

}  // namespace limes::siege
