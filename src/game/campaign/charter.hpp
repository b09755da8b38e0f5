#pragma once

#include "game/game.hpp"

/// What the empire allows a town, and gives it.
namespace limes::game {

/// Reads the empire and changes only this town, so that all can be granted at once.
void grant_charter(const Game& game, const empire::City& city, Town& town);

/// What the city lacks for a building, if anything.
std::optional<Message> why_withheld(const Game& game, const empire::City& city,
                                    city::TypeId building);

/// What the city's state adds to each update of its town's sentiment.
std::vector<city::Factor> feelings_from_realm(const Rules& rules, const empire::City& city);

Checked<> check_grant(const Game& game, const Town& town, int gold);
void grant_gold(Game& game, Town& town, int gold);

}  // namespace limes::game
