#pragma once

#include "game/rules/rules.hpp"

namespace limes::game {

/// G-GROUND-1: what the world around a tile asks of the ground of a city founded there.
city::Landscape landscape_at(const Rules& rules, const empire::State& empire, Point site);

}  // namespace limes::game
