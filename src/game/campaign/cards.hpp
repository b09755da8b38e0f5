#pragma once

#include "game/session/protocol.hpp"

/// What a seat is shown of the joins between the scales. Outside a campaign the lists are empty.
namespace limes::game {

TownCard card_of(const Game& game, const Town& town);
CharterCard charter_card(const Game& game, const Town& town);
std::vector<TownCard> town_cards(const Game& game, empire::PlayerId seat);
std::vector<SiegeCard> siege_cards(const Game& game);

}  // namespace limes::game
