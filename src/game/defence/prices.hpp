#pragma once

#include "game/rules.hpp"

namespace limes::game {

/// A work has one price, the siege's, and its building on the streets takes that. Gives a mistake
/// for each building that names another.
std::vector<std::string> price_works(Rules& rules);

}  // namespace limes::game
