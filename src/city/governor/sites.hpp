#pragma once

#include "city/governor/round.hpp"

/// Where each building goes: into a slot of the plan if it can, and otherwise on open ground.
namespace limes::city {

/// One more of a type, wherever it does most good. It plans a block or fields where it must.
bool place(Round& round, TypeId type);

/// One more beside a road, within so many steps of a building, and near as many of the others as
/// it can be.
bool place_near(Round& round, TypeId id, Rect needy, int steps, const std::vector<Rect>& others);

}  // namespace limes::city
