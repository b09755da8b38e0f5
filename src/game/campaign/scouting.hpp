#pragma once

#include "game/session/protocol.hpp"

/// G-VIEW-1: what human players see of foreign towns, and remember.
namespace limes::game {

/// The player whose turn it is sees the towns beside their units, unless they have this turn.
void scout_towns(Game& game);

/// The same for one town that has just changed before their eyes.
void scout_again(Game& game, const Town& town);

/// Null when the seat has never seen a foreign town there.
const ScoutedTown* scouted_at(const Game& game, empire::PlayerId seat, Point site);

siege::Board board_of(const ScoutedTown& town);
RivalCard card_of(const Game& game, const ScoutedTown& town);
std::vector<RivalCard> rival_cards(const Game& game, empire::PlayerId seat);

void check_scouted(const Game& game, const ScoutedTown& town, Faults& faults);

}  // namespace limes::game
