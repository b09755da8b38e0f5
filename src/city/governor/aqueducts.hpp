#pragma once

#include "city/governor/round.hpp"

namespace limes::city {

/// Builds the reservoirs and aqueduct that lay pipes under a block, and under most else for least.
bool bring_pipes_to(Round& round, TypeId reservoir, Rect dry);

/// As near to the town as it can be.
bool place_on_shore(Round& round, TypeId reservoir);

}  // namespace limes::city
