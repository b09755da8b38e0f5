#pragma once

#include "base/grid.hpp"

namespace limes::city {

inline constexpr int longest_side = 256;

/// Scrub and trees can be cleared. A slope is a cliff, and a ramp is walked like a road.
LIMES_ENUM(Terrain, open, scrub, trees, rock, water, slope, ramp)

struct Tile {
  Terrain terrain = Terrain::open;
  bool meadow = false;
  std::uint8_t elevation = 0;
  bool houses_apart = false;  ///< No square of houses with this as its north tile merges.
};
LIMES_FIELDS(Tile, terrain, meadow, elevation, houses_apart)

struct Land {
  Grid<Tile> tiles;
  Point entry;  ///< Where immigrants arrive.
  Point exit;   ///< Where emigrants leave.
};
LIMES_FIELDS(Land, tiles, entry, exit)

LIMES_ENUM(Way, none, road, plaza, bridge, ship_bridge)
LIMES_ENUM(Cover, none, garden, aqueduct, wall, rubble, fire, roadblock)

/// What is laid on a tile. These things have no life of their own, so they are not Buildings.
/// Only an aqueduct or a roadblock shares its tile with a way.
struct Lot {
  Way way = Way::none;
  Cover cover = Cover::none;

  friend bool operator==(Lot, Lot) = default;
};
LIMES_FIELDS(Lot, way, cover)

/// From worst to best. A walker keeps to a least footing (C-WALK-1). No tile is `afloat`,
/// which is the footing of boats and ships.
LIMES_ENUM(Footing, blocked, open, garden, road, afloat)

/// In the order of `four_steps`.
LIMES_ENUM(Heading, north, east, south, west)
using Path = Packed<Heading>;

inline constexpr std::array<Heading, 4> headings{Heading::north, Heading::east, Heading::south,
                                                 Heading::west};

/// The eight directions, clockwise from north.
inline constexpr std::array<Point, 8> compass{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr Point step_of(Heading heading) {
  return four_steps[static_cast<std::size_t>(heading)];
}

constexpr Heading opposite(Heading heading) {
  return headings[(static_cast<std::size_t>(heading) + 2) % headings.size()];
}

constexpr bool is_bridge(Way way) {
  return way == Way::bridge || way == Way::ship_bridge;
}

constexpr bool overgrown(Terrain terrain) {
  return terrain == Terrain::scrub || terrain == Terrain::trees;
}

constexpr bool can_bear_buildings(Terrain terrain) {
  return terrain == Terrain::open || overgrown(terrain);
}

}  // namespace limes::city
