#pragma once

#include "city/state/state.hpp"
#include "import/caesar3/town/sources.hpp"

namespace limes::import::caesar3 {

/// Puts up a save's buildings, with their people and goods, in a town whose date is already set.
/// The caller rebuilds the caches.
Result<> build_streets(const city::Rules& rules, const Sources& sources, city::State& state,
                       Report& report);

}  // namespace limes::import::caesar3
