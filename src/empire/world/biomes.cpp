#include "base/noise.hpp"
#include "empire/world/generator.hpp"

namespace limes::empire {
namespace {

struct Climate {
  int warmth = 0;
  int wetness = 0;
  int patch = 0;  ///< Low where woods and marshes clump.
  bool by_river = false;
};

TerrainId terrain_for(const WorldRules& rules, Climate climate) {
  for (const Biome& biome : rules.biomes) {
    const bool fits = climate.warmth >= biome.least_warmth && climate.warmth <= biome.most_warmth &&
                      climate.wetness >= biome.least_wetness &&
                      climate.wetness <= biome.most_wetness && climate.patch < biome.cover &&
                      (climate.by_river || !biome.by_river);
    if (fits) return biome.terrain;
  }
  return rules.fertile;
}

}  // namespace

void spread_biomes(const Rules& rules, World& world, Random& random) {
  const MapShape& shape = world.shape;
  const Noise winds{random.below(INT32_MAX), 10, 2, shape.width};
  const Noise rains{random.below(INT32_MAX), 16, 3, shape.width};
  const Noise clumps{random.below(INT32_MAX), 5, 2, shape.width};
  std::vector<Point> lowland = land_of(rules, world);
  std::erase_if(lowland, [&](Point at) { return world[at].terrain != rules.world.fertile; });

  const TileMap<int> warmth = percentiles(shape, lowland, [&](Point at) {
    return winds.at(at) / 4 - scaled(magnitude(2 * at.y - shape.height), Noise::most, shape.height);
  });
  const TileMap<int> wetness = percentiles(shape, lowland, [&](Point at) { return rains.at(at); });
  const TileMap<int> patches = percentiles(shape, lowland, [&](Point at) { return clumps.at(at); });
  for (const Point at : lowland) {
    Tile& tile = world[at];
    tile.terrain =
        terrain_for(rules.world, {warmth[at], wetness[at], patches[at], tile.rivers != 0});
    tile.rich = rules.terrains[tile.terrain].rich_shields > 0 &&
                random.chance(rules.world.rich_percent, 100);
  }
}

}  // namespace limes::empire
