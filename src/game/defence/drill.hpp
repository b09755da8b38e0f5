#pragma once

#include "game/game.hpp"

namespace limes::game {

/// A town's real defences under an attack that is only supposed. It is no part of the game.
class Drill {
 public:
  static Checked<Drill> of(const Game& game, std::optional<empire::CityId> town);

  const siege::State& state() const { return state_; }

  /// As the battle would begin: those with no station have taken posts by rule of thumb.
  siege::State manned(const Rules& rules) const;

  /// Any command but an edit of the defence, which is the game's business.
  Checked<> play(const Rules& rules, const siege::Command& command);

  /// Takes in the town's defences after an edit of them, or its undoing, and keeps the attack.
  void follow_edit(const Game& game);
  void follow_undo(const Game& game);

  bool can_undo() const { return !earlier_.empty() && state_.cycle == 0; }

  /// False when the last edit was of the defence, and so is for the game to undo.
  bool undo_attack(const Rules& rules);

 private:
  Drill(const Game& game, std::optional<empire::CityId> town, siege::Battle battle);
  void remember(std::optional<siege::Battle> design);
  void rewind(const Rules& rules);
  void take_in_defences(const Game& game);

  std::optional<empire::CityId> town_;
  siege::Battle design_;
  siege::State state_;

  /// The design before each edit of the attack, and nothing for each edit of the defence.
  std::vector<std::optional<siege::Battle>> earlier_;
};

}  // namespace limes::game
