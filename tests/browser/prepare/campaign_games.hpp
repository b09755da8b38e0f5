#pragma once

#include "game/support/games.hpp"

namespace limes::game::testing {

/// The human knows ritual, and has 400 gold and two cities with bare streets. In five rounds the
/// wonders of its capital, at uv(0, 0), will leave it one short of the culture for a wider border.
Game capital_of_wonders();

}  // namespace limes::game::testing
