#pragma once

#include "empire/support/games.hpp"

namespace limes::empire::testing {

/// Any command or query, filled in at random. Most ids and places are the player's own or near
/// them; the rest are rivals', nobody's or absurd.
Command random_command(const Tabletop& game, PlayerId player, Random& random);
Query random_query(const Tabletop& game, PlayerId player, Random& random);

}  // namespace limes::empire::testing
