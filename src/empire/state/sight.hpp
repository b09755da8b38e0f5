#pragma once

#include "empire/state/state.hpp"

/// E-UNIT-3. Each unit and each owned tile watches some tiles. A player sees those with a watcher,
/// and remembers a tile as it was when its last watcher left.
namespace limes::empire {

std::vector<Point> seen_by_unit(const Rules& rules, const World& world, Point at);
std::vector<Point> seen_from_territory(const MapShape& shape, Point at);

void gain_sight(State& state, PlayerId player, const std::vector<Point>& tiles);
void lose_sight(const Rules& rules, State& state, PlayerId player, const std::vector<Point>& tiles);

SeenCity outside_of(const Rules& rules, const City& city, int turn);

}  // namespace limes::empire
