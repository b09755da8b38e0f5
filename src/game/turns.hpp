#pragma once

#include "base/parallel.hpp"
#include "game/game.hpp"

namespace limes::game {

enum class Conduct { ai, idle };

/// Takes the whole turn of the player who is to act: by the AI, or by only ending it.
/// `after_command` may load the game again in place.
void take_turn(
    Game& game, Conduct conduct, const Parallel& parallel,
    const std::function<void()>& after_command = [] {});

/// The player that a person at the screen is. With several humans it is whose turn it is, and in
/// a game of AIs alone, the first that lives.
empire::PlayerId seat_of(const empire::State& empire);

/// E-TURN-2: plays the AIs until the seat is to act, has lost, or the game has ended.
void play_until_a_seat_acts(Game& game, const Parallel& parallel);

}  // namespace limes::game
