#pragma once

#include <optional>

#include "siege/field/field.hpp"
#include "siege/state/terms.hpp"

namespace limes::siege {

LIMES_ENUM(Deed, waited, stepped, struck, shot)
LIMES_ENUM(Outcome, taken, held)

/// The ends of S-PLAY-2. Only the first takes the keep.
LIMES_ENUM(Ending, keep_entered, attackers_dead, stalled, out_of_time, retreated, no_way)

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

/// A work that fell, or a trap that was sprung.
struct Ruin {
  Id<Work> work;
  int cycle = 0;
};
LIMES_FIELDS(Ruin, work, cycle)

/// A missile or a sprung trap, for the client to show.
struct Event {
  int cycle = 0;
  Effect effect = Effect::arrow;
  Point from;
  Point to;
};
LIMES_FIELDS(Event, cycle, effect, from, to)

/// Events are kept this long, so that a client which takes several cycles at a time sees them all.
inline constexpr int recent_cycles = 4;

/// What a cell holds now.
struct Contents {
  std::optional<Id<Work>> work;  ///< Never a trap (S-FIELD-6).
  std::optional<Id<Troop>> troop;
  bool rampart = false;  ///< A wall, gate or tower stands here, or stood here.
  bool screen = false;   ///< It stops a shot between two troops on the ground.
};

struct State {
  Battle battle;
  Terms terms;
  Random random;
  int cycle = 0;              ///< The last one that was run.
  int last_progress = 0;      ///< The last in which an attacker moved nearer or harmed anything.
  Table<Troop> troops;        ///< One for each post, attackers first. The fallen stay listed.
  ById<Work, int> points;     ///< What each work can still take. It is gone at 0.
  std::vector<Ruin> ruins;    ///< In the order of their fall.
  std::vector<Event> events;  ///< Of the last `recent_cycles`, oldest first.
  std::optional<Ending> ending;

  // Caches.
  Grid<Contents> contents;
  Grid<Weight> work_weights;  ///< Own weights without the troops.
  std::vector<Id<Work>> gates;
  std::vector<Id<Work>> ballistae;
  std::vector<Id<Work>> traps;
  Rect sally_ground;  ///< Holds every cell that a guard may sally to.

  // Working space, restarted in each cycle.
  Field field;
  Field sally_field;   ///< Leads to the nearest attacker.
  Field sortie_field;  ///< Leads out through the gates, to the nearest attacker who shoots.

  const Board& board() const { return battle.board; }
  const Post& post_of(const Troop& troop) const;
};
LIMES_FIELDS(State, battle, terms, random, cycle, last_progress, troops, points, ruins, events,
             ending)

/// The siege before its first cycle. The battle must pass `check_battle`.
/// With no terms it can only be watched.
State begin(const Rules& rules, Battle battle, Terms terms = {});

const WorkKind& kind_of(const Rules& rules, const State& state, Id<Work> work);

/// The walls, gates and towers that have fallen, in order.
std::vector<Ruin> breaches_of(const Rules& rules, const State& state);
std::optional<Ruin> first_breach(const Rules& rules, const State& state);

/// None while the siege goes on.
std::optional<Outcome> outcome_of(const State& state);

int count_alive(const State& state, Side side);
int full_health(const Rules& rules, const Troop& troop);

void check_invariants(const Rules& rules, const State& state, Faults& faults);
void rebuild_caches(const Rules& rules, State& state);

}  // namespace limes::siege
