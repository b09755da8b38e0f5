#pragma once

#include "city/state/state.hpp"
#include "import/caesar3/town/sources.hpp"

namespace limes::import::caesar3 {

Result<city::Land> land_of(const Sources& sources);

/// Roads, bridges, plazas, gardens, aqueducts, walls and rubble, which the files keep as terrain.
/// The caller rebuilds the caches.
void lay_lots(const Sources& sources, city::State& state, Report& report);

}  // namespace limes::import::caesar3
