#pragma once

#include "city/governor/round.hpp"

namespace limes::city {

/// Plans the farming blueprint that finds most soil for least road, and lays its lane.
bool add_fields(Round& round, TypeId farm);

/// What a site loses by lying near the town's blocks, where it is soon built over and is in the way
/// of a wall.
int crowding_at(Round& round, Rect site);

}  // namespace limes::city
