#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// The cheapest closed line round the keep. It keeps to the outline of the governor's blocks and
/// all the houses or, in a town that no governor has planned, to a square. It bends round
/// buildings, crosses roads rather than follows them, and makes use of water and rock. There is
/// none where the keep stands too near the edge.
std::optional<Circuit> plan_circuit(const Rules& rules, const State& state, Rect keep);

/// Whether a wall or gate could stand here with nothing demolished. A gate may span a road.
bool free_for_defences(const State& state, Point at);

/// A whole gate over this tile that takes in most of the line, or else the tile alone.
Rect gate_site(const Rules& rules, const State& state, const std::vector<Point>& line, Point at);

/// Whether a wall, gate or tower stands here.
bool is_fortified(const Rules& rules, const State& state, Point at);

}  // namespace limes::city
