#pragma once

#include "game/support/games.hpp"

namespace limes::game::testing {

/// A galley, a settler and a spearman are in the human's port at uv(0, 0). Two tiles of coast lie
/// between it and the far shore at uv(3, 0).
Game port_on_a_strait();

/// The human's swordsman and catapult at uv(2, 0) face a spearman and a catapult at uv(3, 0).
/// Its capital has a barracks, iron and two warriors, and there are three workers on its land.
Game armies_in_the_field();

/// The human holds the council and every part of the project. All three would be candidates.
Game eve_of_victory();

/// A rival has just called a vote, which the human's ballot will decide.
Game council_in_session();

/// The human wins in this way as the round closes.
Game won_by_culture();
Game won_by_domination();

}  // namespace limes::game::testing
