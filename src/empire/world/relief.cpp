#include "base/noise.hpp"
#include "empire/world/generator.hpp"

namespace limes::empire {
namespace {

constexpr int most_attempts = 20;
constexpr int mainland_percent = 88;

Noise noise_for(const MapShape& shape, Random& random, int wavelength, int layers) {
  return {random.below(INT32_MAX), wavelength, layers, shape.width};
}

/// How far the ground sinks toward the poles and toward the seam, where the ocean lies.
int rim_depth(const MapShape& shape, Point at) {
  const auto sinking = [](int place, int side, int rim) {
    const int inside = std::max(0, rim - std::min(place, side - 1 - place));
    return Noise::most * inside * inside / (rim * rim);
  };
  // A steep rim keeps land off the edges, and a gentle bowl rounds the corners.
  const int rim = std::max(sinking(at.x, shape.width, shape.width / 12),
                           sinking(at.y, shape.height, shape.height / 12));
  const int bowl =
      sinking(at.x, shape.width, shape.width / 3) + sinking(at.y, shape.height, shape.height / 3);
  return rim + bowl * 2 / 3;
}

World flood(const Rules& rules, const MapShape& shape, Random& random) {
  const Noise continents = noise_for(shape, random, shape.width / 5, 3);
  const Noise coves = noise_for(shape, random, 6, 2);
  const std::vector<Point> tiles = shape.all_tiles();
  const TileMap<int> height = percentiles(shape, tiles, [&](Point at) {
    return continents.at(at) + coves.at(at) / 2 - rim_depth(shape, at);
  });

  World world{shape, Packed<Tile>(shape.tile_count(), Tile{.terrain = rules.world.ocean})};
  for (const Point at : tiles) {
    if (height[at] >= 100 - rules.world.land_percent) world[at].terrain = rules.world.fertile;
  }
  return world;
}

int mainland_share(const Rules& rules, const World& world) {
  return percent(count_of(bodies_of(rules, world, true).front()), count_of(land_of(rules, world)));
}

void shelve_waters(const Rules& rules, World& world) {
  const std::vector<Point> land = land_of(rules, world);
  for (const auto& [reach, shelf] :
       {std::pair(3, rules.world.sea), std::pair(1, rules.world.coast)}) {
    const std::vector<Point> offsets = offsets_within(reach);
    for (const Point at : land) {
      for (const Point offset : offsets) {
        const std::optional<Point> near = world.shape.step(at, offset);
        if (near && !is_land(rules, world, *near)) world[*near].terrain = shelf;
      }
    }
  }
  for (const std::vector<Point>& water : bodies_of(rules, world, false)) {
    if (count_of(water) > rules.land.largest_lake) continue;
    for (const Point at : water) world[at] = {.terrain = rules.world.coast, .lake = true};
  }
}

/// Ranges follow the winding lines where one noise crosses its middle, broken up by another.
void fold_ranges(const Rules& rules, World& world, Random& random) {
  const Noise folds = noise_for(world.shape, random, 18, 3);
  const Noise passes = noise_for(world.shape, random, 12, 1);
  const Noise knolls = noise_for(world.shape, random, 3, 1);
  const std::vector<Point> land = land_of(rules, world);
  const auto off_ridge = [&](Point at) {
    return 12 * magnitude(folds.at(at) - Noise::most / 2) + passes.at(at);
  };
  const TileMap<int> peaks =
      percentiles(world.shape, land, [&](Point at) { return off_ridge(at) + knolls.at(at) / 2; });
  const TileMap<int> slopes = percentiles(world.shape, land, [&](Point at) {
    return peaks[at] < rules.world.mountains_percent ? 0 : off_ridge(at) + 2 * knolls.at(at);
  });
  for (const Point at : land) {
    if (slopes[at] < rules.world.mountains_percent + rules.world.hills_percent)
      world[at].terrain = rules.world.hills;
    if (peaks[at] < rules.world.mountains_percent) world[at].terrain = rules.world.mountains;
  }
}

}  // namespace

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

World raise_land(const Rules& rules, const MapShape& shape, Random& random) {
  World world = flood(rules, shape, random);
  for (int attempt = 1; attempt < most_attempts && mainland_share(rules, world) < mainland_percent;
       ++attempt) {
    World other = flood(rules, shape, random);
    if (mainland_share(rules, other) > mainland_share(rules, world)) world = std::move(other);
  }
  shelve_waters(rules, world);
  fold_ranges(rules, world, random);
  return world;
}

}  // namespace limes::empire
