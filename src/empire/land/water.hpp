#pragma once

#include "empire/rules/rules.hpp"
#include "empire/state/world.hpp"

namespace limes::empire {

/// Lays a river along one of `compass::edges`, on the tiles of both banks.
void add_river(World& world, Point at, Point edge);

/// E-LAND-5, for neighbouring tiles. A step through a corner crosses when both ways round it do.
bool crosses_river(const World& world, Point from, Point to);

/// E-LAND-5: beside a river or a lake.
bool has_fresh_water(const World& world, Point at);

bool is_salt_water(const Rules& rules, const Tile& tile);
bool is_by_salt_water(const Rules& rules, const World& world, Point at);

}  // namespace limes::empire
