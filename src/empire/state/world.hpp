#pragma once

#include "base/packed.hpp"
#include "empire/ids.hpp"
#include "empire/map/shape.hpp"

namespace limes::empire {

LIMES_ENUM(LandUse, wild, irrigation, mine)
LIMES_ENUM(Job, road, irrigation, mine, fortress, planting, clearing)

struct Tile {
  TerrainId terrain;
  std::optional<ResourceId> resource;
  std::optional<PlayerId> owner;
  std::uint8_t rivers = 0;  ///< A bit for each edge: north-east 1, south-east 2, then 4 and 8.
  bool rich = false;
  bool lake = false;
  bool road = false;
  LandUse use = LandUse::wild;
  bool hut = false;
  bool camp = false;
  bool fortress = false;
  bool felled = false;  ///< Its first clearing has been paid for.

  bool is_improved() const { return road || fortress || use != LandUse::wild; }
};
LIMES_FIELDS(Tile, terrain, resource, owner, rivers, rich, lake, road, use, hut, camp, fortress,
             felled)

/// Work done toward an unfinished job.
struct Progress {
  Point at;
  Job job = Job::road;
  int work = 0;
};
LIMES_FIELDS(Progress, at, job, work)

struct World {
  MapShape shape;
  Packed<Tile> tiles;
  std::vector<Progress> progress;

  Tile& operator[](Point at) { return tiles[shape.index_of(at)]; }
  const Tile& operator[](Point at) const { return tiles[shape.index_of(at)]; }
};
LIMES_FIELDS(World, shape, tiles, progress)

}  // namespace limes::empire
