#pragma once

#include "base/random.hpp"
#include "empire/rules/rules.hpp"
#include "empire/state/world.hpp"

/// The stages that make a world, in their order.
namespace limes::empire {

/// Seas, lakes, hills and mountains. Nearly all the land is one mass; its lowland is left fertile.
World raise_land(const Rules& rules, const MapShape& shape, Random& random);

void run_rivers(const Rules& rules, World& world, Random& random);

/// Gives the lowland its terrain, by latitude and wetness.
void spread_biomes(const Rules& rules, World& world, Random& random);

void scatter_resources(const Rules& rules, World& world, int players, Random& random);

/// Sites on the mainland with like shares of it. None when so many do not fit.
std::optional<std::vector<Point>> choose_starts(const Rules& rules, const World& world, int players,
                                                Random& random);

/// Makes sure that a start can feed a capital, and has each strategic resource within reach.
void endow_start(const Rules& rules, World& world, Point start, Random& random);

// Shared by the stages.

/// Each connected body of land, or of water, the largest first.
std::vector<std::vector<Point>> bodies_of(const Rules& rules, const World& world, bool land);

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

inline bool is_land(const Rules& rules, const World& world, Point at) {
  return rules.terrains[world[at].terrain].is_land();
}

inline std::vector<Point> land_of(const Rules& rules, const World& world) {
  std::vector<Point> land = world.shape.all_tiles();
  std::erase_if(land, [&](Point at) { return !is_land(rules, world, at); });
  return land;
}

}  // namespace limes::empire
