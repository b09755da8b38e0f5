#pragma once

#include "game/rules/rules.hpp"

namespace limes::game {

/// A line for each row that a mod adds and gives no name or no sprite. Such a row can be played,
/// under its key and with a stand-in's picture.
std::vector<std::string> rows_without_looks(const Rules& base, const Rules& modded,
                                            const std::vector<std::string>& stock_sprites);

}  // namespace limes::game
