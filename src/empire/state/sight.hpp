#pragma once

#include "empire/state/state.hpp"

/// E-UNIT-3. Each unit and each owned tile watches some tiles. A player sees those with a watcher,
/// and remembers a tile as it was when its last watcher left.
namespace limes::empire {

std::vector<Point> seen_by_unit(const Rules& rules, const World& world, UnitTypeId type, Point at);
std::vector<Point> seen_from_territory(const MapShape& shape, Point at);

void gain_sight(State& state, PlayerId player, const std::vector<Point>& tiles);
void lose_sight(const Rules& rules, State& state, PlayerId player, const std::vector<Point>& tiles);

SeenCity outside_of(const Rules& rules, const City& city, int turn);

/// A moment's look at some tiles.
void reveal(const Rules& rules, State& state, PlayerId player, const std::vector<Point>& tiles);

/// The taker learns the tiles and cities that it has not explored, as the giver knows them.
void share_map(const Rules& rules, State& state, PlayerId giver, PlayerId taker);

/// Terrain changes only through this, which keeps sight and memories true.
void change_terrain(const Rules& rules, State& state, Point at, TerrainId terrain);

}  // namespace limes::empire
