#pragma once

#include "empire/state/state.hpp"

/// Units come, go and change tile only through these, which keep sight, contact and citizens true.
namespace limes::empire {

UnitId add_unit(const Rules& rules, State& state, PlayerId owner, UnitTypeId type, Point at,
                RankId rank);

/// A ship takes its cargo with it, to the bottom or to another tile.
void remove_unit(const Rules& rules, State& state, UnitId id);
void place_unit(const Rules& rules, State& state, Unit& unit, Point to);

/// In road steps.
int full_moves(const Rules& rules, const State& state, PlayerId owner, UnitTypeId type);

/// E-WAR-6 and step 6 of E-TURN-4: every unit heals and regains its movement.
void rest_units(const Rules& rules, State& state);

}  // namespace limes::empire
