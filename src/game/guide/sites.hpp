#pragma once

#include "city/state/state.hpp"

namespace limes::game {

/// The nearest block to `wanted`, and of its size, on which this type would stand and have a road.
/// A pupil may have settled other ground than the scenario's, or built off its marks.
std::optional<Rect> site_near(const city::Rules& rules, const city::State& streets,
                              city::TypeId type, Rect wanted);

}  // namespace limes::game
