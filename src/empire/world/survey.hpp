#pragma once

#include "base/noise.hpp"
#include "empire/rules/rules.hpp"
#include "empire/state/world.hpp"

/// Measures of a world in the making, shared by the generator's stages.
namespace limes::empire {

/// An island of this many tiles has room for a city that is worth a voyage.
inline constexpr int large_island = 12;

inline bool is_land(const Rules& rules, const World& world, Point at) {
  return rules.terrains[world[at].terrain].is_land();
}

std::vector<Point> land_of(const Rules& rules, const World& world);

/// Each connected body of land, or of water, the largest first.
std::vector<std::vector<Point>> bodies_of(const Rules& rules, const World& world, bool land);

/// What a tile is worth to a citizen before any work is done on it. Hidden resources do not count.
int natural_worth(const Rules& rules, const Tile& tile);

/// The worth of the tiles that a young city on this site would work.
int site_worth(const Rules& rules, const World& world, Point site);

/// For each start, the worth of those of these tiles that are nearest to it.
std::vector<int> shares_of(const Rules& rules, const World& world, const std::vector<Point>& tiles,
                           const std::vector<Point>& starts);

/// The least of the starts' shares of their own islands, as a percentage of the mean.
int poorest_share(const Rules& rules, const World& world, const std::vector<Point>& starts);

/// A noise that joins up across the world's seam.
Noise noise_for(const MapShape& shape, Random& random, int wavelength, int layers);

/// Where each of these tiles stands among them by a measure, from 0 (the least) to 99.
template <class Measure>
TileMap<int> percentiles(const MapShape& shape, const std::vector<Point>& tiles, Measure measure) {
  std::vector<std::pair<int, std::size_t>> order;
  order.reserve(tiles.size());
  for (const Point at : tiles) order.emplace_back(measure(at), shape.index_of(at));
  std::ranges::sort(order);
  TileMap<int> ranks(shape);
  for (std::size_t place = 0; place < order.size(); ++place) {
    ranks[shape.tile_at(order[place].second)] = static_cast<int>(place * 100 / order.size());
  }
  return ranks;
}

}  // namespace limes::empire
