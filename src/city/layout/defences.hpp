#pragma once

#include "city/state/state.hpp"

/// The town as a siege meets it.
namespace limes::city {

/// Builds, for nothing, a closed wall round the keep, with gates where roads cross. It bends round
/// what stands and demolishes nothing. Called again, it mends the same circuit.
void raise_walls(const Rules& rules, State& state);

/// It takes the place of any wall there, and spans any road. The caller settles the layout.
void raise_gate(const Rules& rules, State& state, TypeId type, Rect site);

/// Leaves rubble of whatever stands on this tile. The keep is never ruined.
void ruin(const Rules& rules, State& state, Point at);

struct Standing {
  Rect footprint;  ///< A gate is 2×2, or one tile where it had no room.
  TypeId type;
  std::string label;  ///< The id of its name, such as `building-granary` or `house-small_tent`.
  bool flat = false;  ///< No obstacle: a garden, a plot, a fort's ground or what is over a road.
};

/// Every building, then every tile of wall, aqueduct and garden. None overlaps another.
std::vector<Standing> all_standing(const Rules& rules, const State& state);

}  // namespace limes::city
