#pragma once

#include "city/state/state.hpp"

/// G-GOV-1: whose each thing is, and what has been lost. A governor demolishes only his own.
namespace limes::city {

/// A gate or an aqueduct may stand on a road that is another's.
enum class Layer : std::uint8_t { way = 1, structure = 2 };

Layer layer_of(Form form);

inline bool is_governors(const State& state, Point at, Layer layer) {
  const Grid<std::uint8_t>& own = state.governor.own;
  return own.contains(at) && (own[at] & static_cast<std::uint8_t>(layer)) != 0;
}

void set_title(State& state, Rect area, Layer layer, bool governors);

/// Remembers what stood here, so that it can be built again.
void note_ruin(State& state, TypeId type, Rect footprint);

/// Something else has been done with this ground.
void forget_ruins(State& state, Rect area);

}  // namespace limes::city
