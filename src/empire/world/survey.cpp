#include "empire/world/survey.hpp"

#include <numeric>

#include "empire/land/yields.hpp"

namespace limes::empire {

std::vector<Point> land_of(const Rules& rules, const World& world) {
  std::vector<Point> land = world.shape.all_tiles();
  std::erase_if(land, [&](Point at) { return !is_land(rules, world, at); });
  return land;
}

std::vector<std::vector<Point>> bodies_of(const Rules& rules, const World& world, bool land) {
  std::vector<std::vector<Point>> bodies;
  TileMap<bool> seen(world.shape);
  const auto joins = [&](Point at) {
    return is_land(rules, world, at) == land && !std::exchange(seen[at], true);
  };
  for (const Point first : world.shape.all_tiles()) {
    if (!joins(first)) continue;
    std::vector<Point> body{first};
    for (std::size_t done = 0; done < body.size(); ++done) {
      for (const Point next : world.shape.neighbours(body[done])) {
        if (joins(next)) body.push_back(next);
      }
    }
    bodies.push_back(std::move(body));
  }
  std::ranges::stable_sort(bodies, std::greater{}, [](const auto& body) { return body.size(); });
  return bodies;
}

int natural_worth(const Rules& rules, const Tile& tile) {
  const Terrain& terrain = rules.terrains[tile.terrain];
  Yield yield = terrain.yield;
  if (tile.rich) yield.shields += terrain.rich_shields;
  if (tile.rivers != 0) yield.commerce += rules.land.river_commerce;
  if (tile.lake) yield.food += rules.land.lake_food;
  if (tile.resource && !rules.resources[*tile.resource].revealed_by) {
    yield += rules.resources[*tile.resource].yield;
  }
  return worth_of(rules, yield);
}

int site_worth(const Rules& rules, const World& world, Point site) {
  constexpr int citizens = 6;
  static const std::vector<Point> offsets = offsets_within(work_radius);
  std::vector<int> worths(citizens, 0);
  for (const Point offset : offsets) {
    const std::optional<Point> at = world.shape.step(site, offset);
    if (at && at != site) worths.push_back(natural_worth(rules, world[*at]));
  }
  std::ranges::sort(worths, std::greater{});
  return std::accumulate(worths.begin(), worths.begin() + citizens, 0);
}

std::vector<int> shares_of(const Rules& rules, const World& world, const std::vector<Point>& tiles,
                           const std::vector<Point>& starts) {
  std::vector<int> shares(starts.size(), 0);
  for (const Point at : tiles) {
    const auto nearest = std::ranges::min_element(
        starts, {}, [&](Point start) { return world.shape.distance(at, start); });
    shares[nearest - starts.begin()] += natural_worth(rules, world[at]);
  }
  return shares;
}

int poorest_share(const Rules& rules, const World& world, const std::vector<Point>& starts) {
  std::vector<int> shares;
  for (const std::vector<Point>& island : bodies_of(rules, world, true)) {
    std::vector<Point> here = starts;
    std::erase_if(here, [&](Point start) { return std::ranges::count(island, start) == 0; });
    if (here.empty()) continue;
    const std::vector<int> local = shares_of(rules, world, island, here);
    shares.insert(shares.end(), local.begin(), local.end());
  }
  return percent(std::ranges::min(shares) * count_of(shares),
                 std::accumulate(shares.begin(), shares.end(), 0));
}

Noise noise_for(const MapShape& shape, Random& random, int wavelength, int layers) {
  return {random.below(INT32_MAX), wavelength, layers, shape.width};
}

}  // namespace limes::empire
