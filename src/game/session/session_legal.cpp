// The part of a session that lists what may be done on the screen in focus.

#include "game/session/session.hpp"
#include "game/turns.hpp"

namespace limes::game {

std::vector<Legal> Session::legal_commands() const {
  const bool to_act = !game_.empire || empire::whose_turn(*game_.empire) == seat_of(*game_.empire);
  Listing listing([&](const Command& command) -> Checked<> {
    const auto* order = std::get_if<SiegeOrder>(&command);
    if (order != nullptr && (replay_ || council_ || drill_)) return check_on_board(order->command);
    return to_act ? check(game_, command) : refuse("game-over");
  });

  if (const siege::State* board = siege_in_focus()) {
    list_siege_orders(game_.rules.siege, *board, listing);
  } else if (streets_in_focus() != nullptr) {
    list_city_orders(game_, city_in_focus_, listing);
  } else if (to_act) {
    list_empire_orders(game_, listing);
  }

  for (const bool dismiss : {false, true}) static_cast<void>(listing.offer(GuideOrder{dismiss}));

  std::vector<Legal> legal = listing.take();
  if (std::visit([](const auto& shown) { return shown.can_undo; }, screen())) {
    legal.emplace_back().command.emplace<Undo>();
  }
  return legal;
}

/// As `serve` would judge it, on a board that is no part of the game.
Checked<> Session::check_on_board(const siege::Command& command) const {
  const siege::Rules& rules = game_.rules.siege;
  if (replay_) {
    if (replay_->rival) return refuse("game-not-your-city");
    return siege::check(rules, replay_->state, command);
  }
  if (council_) return WarCouncil(*council_).edit(game_.rules, command);
  if (siege::side_edited(command) == siege::Side::defence && drill_->state().cycle == 0) {
    return check(game_, DefenceOrder{city_in_focus_, command});
  }
  return siege::check(rules, drill_->state(), command);
}

}  // namespace limes::game
