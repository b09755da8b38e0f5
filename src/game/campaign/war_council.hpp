#pragma once

#include "game/session/protocol.hpp"

namespace limes::game {

/// G-SIEGE-3: an assault while its attacker plans it. It is no part of the game.
class WarCouncil {
 public:
  static Checked<WarCouncil> of(const Game& game, const empire::Attack& attack);

  const siege::State& state() const { return state_; }
  AssaultCard card() const;

  /// Only an edit: no time passes here.
  Checked<> edit(const Rules& rules, const siege::Command& command);

  bool can_undo() const { return !earlier_.empty(); }
  Checked<> undo(const Rules& rules);

 private:
  WarCouncil(AssaultCard card, siege::State state)
      : card_(std::move(card)), state_(std::move(state)) {}

  AssaultCard card_;  ///< With no plan.
  siege::State state_;
  std::vector<siege::Battle> earlier_;
};

}  // namespace limes::game
