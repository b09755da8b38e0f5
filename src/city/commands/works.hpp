#pragma once

#include "city/state/state.hpp"

/// The town's side of the castle designer. Each of these is done and paid for whole, or refused.
/// The caller settles the layout afterwards.
namespace limes::city {

/// Whether it takes the place of a wall with no clearing, as a gate or a tower does.
bool is_set_in_wall(const BuildingType& type);

/// A tower also pays for any wall that it lacks beneath it.
Checked<> raise_work(const Rules& rules, State& state, TypeId type, Point at);

Checked<> clear_work(const Rules& rules, State& state, Point at);

/// For what stands on a wall, and so is no building of the town's.
Checked<> pay_for_fitting(const Rules& rules, State& state, int price);

}  // namespace limes::city
