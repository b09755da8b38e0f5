#pragma once

#include <map>

#include "game/session/session.hpp"
#include "support/tampering.hpp"

/// Play with no sense in it.
namespace limes::game::testing {

using limes::testing::Choose;

/// A small game with something about to happen.
Game under_way(Mode mode);

/// Such as `found_city`, or `undo`.
std::string kind_of(const Command& command);
Request as_request(const Command& command);

using CommandsByKind = std::map<std::string, std::vector<Command>>;
CommandsByKind legal_by_kind(const Session& session);

/// A listed command, as it is or with a field changed, or else any request with any fields.
Request random_request(const CommandsByKind& listed, const Choose& choose);

/// Sends so many random requests, and draws the screen after each. Gives how many were accepted.
int play_at_random(Game& game, int requests, const Choose& choose);

/// Saves the game. If that save is let in, it is shown, played on, and given back as it then
/// stands.
Result<Game> load_and_play(const Game& game);

/// The same, after one field is changed.
Result<Game> play_tampered(Game game, const Choose& choose);

}  // namespace limes::game::testing
