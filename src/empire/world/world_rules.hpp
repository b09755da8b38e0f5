#pragma once

#include <vector>

#include "base/describe.hpp"
#include "base/faults.hpp"
#include "empire/ids.hpp"

namespace limes::empire {

LIMES_ENUM(Land, continents, pangaea, archipelago)

/// How the land lies. The world is cut into plates, which gather into masses with sea between.
struct Landform {
  int land_percent = 0;
  int plates = 0;        ///< For every ten civilizations that the world's size is meant for.
  int least_masses = 0;  ///< Likewise, but at least two. 0 for a single mass.
  int most_masses = 0;
  int sunken_percent = 0;  ///< Of the plates. They make gulfs and open ocean.
};
LIMES_FIELDS(Landform, land_percent, plates, least_masses, most_masses, sunken_percent)

/// Warmth and wetness run from 0 to 100. A flat tile takes the first biome that it fits.
struct Biome {
  TerrainId terrain;
  int least_warmth = 0;
  int most_warmth = 100;
  int least_wetness = 0;
  int most_wetness = 100;
  int cover = 100;  ///< Percent of the fitting tiles, in patches.
  bool by_river = false;
};
LIMES_FIELDS(Biome, terrain, least_warmth, most_warmth, least_wetness, most_wetness, cover,
             by_river)

struct WorldRules {
  Land land = Land::pangaea;  ///< For a game that chooses none.
  Landform continents;
  Landform pangaea;
  Landform archipelago;
  int hills_percent = 0;
  int mountains_percent = 0;
  int rich_percent = 0;
  int land_per_river = 0;
  int land_per_hut = 0;        ///< 0 for no huts.
  int start_spacing = 0;       ///< The least distance between two starts.
  int hut_spacing = 0;         ///< No hut lies this near to another, or to a start.
  int fair_share_percent = 0;  ///< Of the mean: a world with a poorer start is drawn again.
  int fair_site_percent = 0;   ///< Of the best start's tiles, to which the others' are raised.
  int start_fertile_tiles = 0;
  int start_resource_distance = 0;  ///< A luxury and each strategic resource lie this near.
  TerrainId coast;
  TerrainId sea;
  TerrainId ocean;
  TerrainId hills;
  TerrainId mountains;
  TerrainId fertile;  ///< Laid around a poor start.
  std::vector<Biome> biomes;
};
LIMES_FIELDS(WorldRules, land, continents, pangaea, archipelago, hills_percent, mountains_percent,
             rich_percent, land_per_river, land_per_hut, start_spacing, hut_spacing,
             fair_share_percent, fair_site_percent, start_fertile_tiles, start_resource_distance,
             coast, sea, ocean, hills, mountains, fertile, biomes)

struct Rules;
void check_world_rules(const Rules& rules, Faults& faults);

}  // namespace limes::empire
