#include "empire/world/stages.hpp"
#include "empire/world/survey.hpp"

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

/// Wet at the equator, dry in the tropics, and moist again toward the poles.
int belt_rain(int latitude) {
  constexpr int driest = 33;
  return std::min(magnitude(latitude - driest), driest) * 5;
}

/// What the west wind still carries here: it fills over water, and mountains wring it out.
int wind_rain(const Rules& rules, const World& world, Point at) {
  constexpr int fetch = 6;
  int rain = 0;
  for (int steps = 1; steps <= fetch; ++steps) {
    const std::optional<Point> upwind = world.shape.step(at, compass::west * steps);
    if (!upwind || !is_land(rules, world, *upwind)) rain += 20;
    if (upwind && world[*upwind].terrain == rules.world.mountains) rain -= 30;
  }
  return rain;
}

}  // namespace

void spread_biomes(const Rules& rules, World& world, Random& random) {
  const MapShape& shape = world.shape;
  const Noise winds = noise_for(shape, random, 10, 2);
  const Noise rains = noise_for(shape, random, 16, 3);
  const Noise clumps = noise_for(shape, random, 5, 2);
  std::vector<Point> lowland = land_of(rules, world);
  std::erase_if(lowland, [&](Point at) { return world[at].terrain != rules.world.fertile; });

  const auto latitude = [&](Point at) {
    return percent(magnitude(2 * at.y - shape.height), shape.height);
  };
  const TileMap<int> warmth =
      percentiles(shape, lowland, [&](Point at) { return winds.at(at) / 4 - 10 * latitude(at); });
  const TileMap<int> wetness = percentiles(shape, lowland, [&](Point at) {
    return rains.at(at) + belt_rain(latitude(at)) + wind_rain(rules, world, at);
  });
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
