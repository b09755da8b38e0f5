#pragma once

#include "import/import.hpp"

namespace limes::import {

/// A scenario or a save of Civilization III. Its rules become a mod, which goes between the base
/// rules and the player's own mods.
Result<Product> import_empire(const game::RuleFolders& folders, const Source& source);

}  // namespace limes::import
