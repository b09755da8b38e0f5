#pragma once

#include <vector>

#include "base/result.hpp"

namespace boost::json {
class value;
}

/// How a save of an older format is brought up to date. docs/saves.md says how to add a step.
namespace limes::game {

/// Takes a save's `game` from one format to the next. It moves, renames and adds fields, and never
/// runs a rule (E-SAVE-2). It may throw where a field is missing or mistyped, as `at` does.
using Migration = void (*)(boost::json::value& game);

/// The first takes format 1 to 2, and so on.
using Migrations = std::vector<Migration>;

const Migrations& migrations();

inline int newest_format(const Migrations& chain = migrations()) {
  return static_cast<int>(chain.size()) + 1;
}

/// Applies each step that comes after a format.
Result<> migrate(boost::json::value& game, int format, const Migrations& chain);

}  // namespace limes::game
