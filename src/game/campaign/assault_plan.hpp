#pragma once

#include "game/session/protocol.hpp"

/// An assault before it is fought: how the armies stand, and what the attacker may know of it.
namespace limes::game {

/// G-SIEGE-2: both armies on the town's board, posted by standing orders and rule of thumb. The
/// pits are the last of the works, so that the others have the same ids without them.
siege::Battle muster_assault(const Game& game, const empire::Assault& assault, const Town& town);

/// The attacker may post his own troops, and hire nobody.
siege::Terms terms_of_assault();

/// Puts a plan in place of the rule of thumb. What it refuses tells nothing of the pits.
Checked<> follow_plan(const Rules& rules, siege::Battle& battle, const AssaultPlan& plan);

/// Draws each company's fortune, which no plan changes, and fights the battle to its end.
siege::State fight_out(const Rules& rules, siege::Battle battle, Seed seed);

/// G-SIEGE-4: what a siege that has ended leaves of the units.
empire::AssaultResult result_of(const Rules& rules, const empire::Assault& assault,
                                const siege::State& siege);

/// An assault as its attacker sees it: with no pits, and no fortune drawn.
struct Foreseen {
  empire::Assault assault;
  siege::Battle battle;
};

/// For the player whose turn it is, as if any war that it needs had been declared.
Checked<Foreseen> foresee(const Game& game, const AssaultOrder& order);

/// G-SIEGE-3.
AssaultEstimate estimate_of(const Rules& rules, const Foreseen& foreseen, const Parallel& parallel);

}  // namespace limes::game
