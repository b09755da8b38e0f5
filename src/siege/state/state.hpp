#pragma once

#include <optional>

#include "siege/field/field.hpp"
#include "siege/state/battle.hpp"

namespace limes::siege {

LIMES_ENUM(Side, attack, defence)
LIMES_ENUM(Deed, waited, stepped, struck, shot)
LIMES_ENUM(Outcome, taken, held)

/// The four ends of S-PLAY-2. Only the first takes the keep.
LIMES_ENUM(Ending, keep_entered, attackers_dead, stalled, out_of_time)

struct Troop {
  Point at;
  int health = 0;
  int ready = 0;                    ///< The first cycle in which he can act again.
  Weight nearest = greatest_total;  ///< The least total that he has stepped onto.
  Deed deed = Deed::waited;         ///< In the last cycle.
  Point aim;                        ///< The cell that he last stepped to, struck or shot at.
  std::optional<int> fell;          ///< The cycle at whose end he left the board.

  // Caches, from his post.
  Side side = Side::attack;
  Id<TroopKind> kind;
  int percent = 100;
  bool aloft = false;  ///< Posted on a work, which he never leaves.

  bool alive() const { return health > 0; }
};
LIMES_FIELDS(Troop, at, health, ready, nearest, deed, aim, fell)

struct Breach {
  Id<Work> work;
  int cycle = 0;
};
LIMES_FIELDS(Breach, work, cycle)

/// What a cell holds now.
struct Contents {
  std::optional<Id<Work>> work;
  std::optional<Id<Troop>> troop;
  bool rampart = false;  ///< A wall, gate or tower stands here, or stood here.
};

struct State {
  Battle battle;
  Random random;
  int cycle = 0;           ///< The last one that was run.
  int last_progress = 0;   ///< The last in which an attacker moved nearer or harmed anything.
  Table<Troop> troops;     ///< One for each post, attackers first. The fallen stay listed.
  ById<Work, int> points;  ///< What each work can still take. It is gone at 0.
  std::optional<Breach> first_breach;
  std::optional<Ending> ending;

  // Caches.
  Grid<Contents> contents;
  Grid<Weight> work_weights;  ///< Own weights without the troops.

  // Working space, restarted in each cycle.
  Field field;
  Field sally_field;  ///< Leads to the nearest attacker.

  const Board& board() const { return battle.board; }
  const Post& post_of(const Troop& troop) const;
};
LIMES_FIELDS(State, battle, random, cycle, last_progress, troops, points, first_breach, ending)

/// The siege before its first cycle. The battle must pass `check_battle`.
State begin(const Rules& rules, Battle battle);

/// None while the siege goes on.
std::optional<Outcome> outcome_of(const State& state);

int count_alive(const State& state, Side side);
int full_health(const Rules& rules, const Troop& troop);

void check_invariants(const Rules& rules, const State& state, Faults& faults);
void rebuild_caches(const Rules& rules, State& state);

}  // namespace limes::siege
