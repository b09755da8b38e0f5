#pragma once

#include "game/rules/rules.hpp"

namespace limes::game {

/// G-GROUND-1: what the world around a tile asks of the ground of a city founded there.
city::Landscape landscape_at(const Rules& rules, const empire::State& empire, Point site);

/// The side of a city's ground, as a step, that faces a tile of the world beside it.
Point side_facing(const empire::State& empire, empire::CityId city, Point tile);

}  // namespace limes::game
