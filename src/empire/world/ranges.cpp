#include "empire/world/stages.hpp"
#include "empire/world/survey.hpp"

namespace limes::empire {

/// Ranges follow the winding lines where one noise crosses its middle, broken up by another.
void fold_ranges(const Rules& rules, World& world, Random& random) {
  const Noise folds = noise_for(world.shape, random, 22, 2);
  const Noise passes = noise_for(world.shape, random, 12, 1);
  const Noise knolls = noise_for(world.shape, random, 3, 1);
  const std::vector<Point> land = land_of(rules, world);
  const auto off_ridge = [&](Point at) {
    return 8 * magnitude(folds.at(at) - Noise::most / 2) + passes.at(at);
  };
  const TileMap<int> peaks =
      percentiles(world.shape, land, [&](Point at) { return off_ridge(at) + knolls.at(at) / 4; });
  const TileMap<int> slopes = percentiles(world.shape, land, [&](Point at) {
    return peaks[at] < rules.world.mountains_percent ? 0 : off_ridge(at) + 2 * knolls.at(at);
  });
  for (const Point at : land) {
    if (slopes[at] < rules.world.mountains_percent + rules.world.hills_percent) {
      world[at].terrain = rules.world.hills;
    }
    if (peaks[at] < rules.world.mountains_percent) world[at].terrain = rules.world.mountains;
  }
}

}  // namespace limes::empire
