#pragma once

#include "game/commands.hpp"

/// The castle designer at work on a town: its edit is made on the town's board, and the streets are
/// then changed to match, by the town's own commands and at its own prices.
namespace limes::game {

/// A town as an edit would leave it.
struct Fortified {
  city::State streets;
  StandingOrders orders;
  siege::Preview preview;  ///< With a refusal, the rest means nothing.
};

Fortified fortify(const Game& game, const DefenceOrder& order);

}  // namespace limes::game
