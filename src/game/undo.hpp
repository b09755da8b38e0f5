#pragma once

#include "game/commands.hpp"

namespace limes::game {

inline constexpr std::size_t most_orders_undone = 32;

/// As `apply`, for a person: an order that reveals nothing, rolls no dice and lets no time pass can
/// then be undone. That takes a copy of its scale, which the AI has no use for.
void apply_undoably(Game& game, const Command& command, const Parallel& parallel);

/// There must be something to undo.
void take_back(Game& game);

/// Whether the order that would be undone was given to the empire, or to these streets.
bool can_undo_in_empire(const Game& game);
bool can_undo_in_streets(const Game& game, std::optional<empire::CityId> city);

}  // namespace limes::game
