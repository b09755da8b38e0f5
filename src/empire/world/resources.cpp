#include "empire/world/stages.hpp"
#include "empire/world/survey.hpp"

namespace limes::empire {
namespace {

bool could_bear(const Rules& rules, const World& world, Point at, ResourceId resource) {
  return !world[at].resource && rules.terrains[world[at].terrain].resources.contains(resource);
}

bool has_resource_beside(const World& world, Point at) {
  return std::ranges::any_of(world.shape.neighbours(at),
                             [&](Point next) { return world[next].resource.has_value(); });
}

/// Puts the first of these resources that fits on one of these tiles, unless one is there already.
bool provide(const Rules& rules, World& world, std::vector<Point> tiles,
             const IdSet<Resource>& any_of, Random& random) {
  const auto has_one = [&](Point at) {
    return world[at].resource && any_of.contains(*world[at].resource);
  };
  if (std::ranges::any_of(tiles, has_one)) return true;
  random.shuffle(tiles);
  for (const Point at : tiles) {
    for (const ResourceId resource : any_of) {
      if (!could_bear(rules, world, at, resource)) continue;
      world[at].resource = resource;
      return true;
    }
  }
  return false;
}

/// Makes a hill of the nearest bare tile beyond a start's first fields, to bear what it lacks.
void raise_hill(const Rules& rules, World& world, Point start, const std::vector<Point>& tiles) {
  const auto bare = std::ranges::find_if(
      tiles, [&](Point at) { return world.shape.distance(start, at) > 1 && !world[at].resource; });
  if (bare == tiles.end()) return;
  world[*bare].terrain = rules.world.hills;
  world[*bare].rich = false;
}

std::vector<Point> land_around(const Rules& rules, const World& world, Point centre, int radius) {
  std::vector<Point> tiles = world.shape.within(centre, radius);
  std::erase_if(tiles, [&](Point at) { return at == centre || !is_land(rules, world, at); });
  return tiles;
}

void make_fertile(const Rules& rules, World& world, std::vector<Point> tiles) {
  const auto food_of = [&](Point at) { return rules.terrains[world[at].terrain].yield.food; };
  std::ranges::stable_sort(tiles, std::greater{}, food_of);
  tiles.resize(std::min<std::size_t>(tiles.size(), rules.world.start_fertile_tiles));
  for (const Point at : tiles) {
    Tile& tile = world[at];
    if (food_of(at) < rules.terrains[rules.world.fertile].yield.food) {
      tile.terrain = rules.world.fertile;
      tile.resource.reset();
    }
    tile.rich = rules.terrains[tile.terrain].rich_shields > 0;
  }
}

void endow_start(const Rules& rules, World& world, Point start, Random& random) {
  const std::vector<Point> fields = land_around(rules, world, start, 1);
  const std::vector<Point> in_reach =
      land_around(rules, world, start, rules.world.start_resource_distance);
  make_fertile(rules, world, fields);
  IdSet<Resource> foods;
  IdSet<Resource> luxuries;
  for (const ResourceId id : rules.resources.ids()) {
    const Resource& resource = rules.resources[id];
    if (resource.kind == ResourceKind::bonus && resource.yield.food > 1) foods.add(id);
    if (resource.kind == ResourceKind::luxury) luxuries.add(id);
    if (resource.kind != ResourceKind::strategic) continue;
    IdSet<Resource> just_this;
    just_this.add(id);
    if (provide(rules, world, in_reach, just_this, random)) continue;
    raise_hill(rules, world, start, in_reach);
    provide(rules, world, in_reach, just_this, random);
  }
  provide(rules, world, in_reach, luxuries, random);
  provide(rules, world, fields, foods, random);
}

/// Adds bonus resources around a site until it is worth this much, or has no room for more.
void enrich(const Rules& rules, World& world, Point site, int worth, Random& random) {
  std::vector<Point> tiles = world.shape.within(site, work_radius);
  std::erase(tiles, site);
  random.shuffle(tiles);
  for (const Point at : tiles) {
    if (site_worth(rules, world, site) >= worth) return;
    std::vector<ResourceId> fitting;
    for (const ResourceId id : rules.terrains[world[at].terrain].resources) {
      if (rules.resources[id].kind == ResourceKind::bonus) fitting.push_back(id);
    }
    if (!world[at].resource && !world[at].lake && !fitting.empty()) {
      world[at].resource = random.pick(fitting);
    }
  }
}

}  // namespace

void scatter_resources(const Rules& rules, World& world, int players, Random& random) {
  std::vector<Point> tiles = world.shape.all_tiles();
  for (const ResourceId id : rules.resources.ids()) {
    const Resource& resource = rules.resources[id];
    random.shuffle(tiles);
    if (resource.kind == ResourceKind::luxury) {
      // A luxury is found in one part of the world, so that no realm has them all.
      const Point home = tiles.front();
      const int band = world.shape.width / 5;
      std::ranges::stable_sort(tiles, {},
                               [&](Point at) { return world.shape.steps(home, at) / band; });
    }
    int wanted = divide_up(resource.frequency * players, 10);
    for (const Point at : tiles) {
      if (wanted == 0) break;
      if (!could_bear(rules, world, at, id) || has_resource_beside(world, at)) continue;
      world[at].resource = id;
      --wanted;
    }
  }
}

void scatter_huts(const Rules& rules, World& world, const std::vector<Point>& starts,
                  Random& random) {
  if (rules.world.land_per_hut == 0) return;
  std::vector<Point> sites = land_of(rules, world);
  int wanted = count_of(sites) / rules.world.land_per_hut;
  random.shuffle(sites);
  std::vector<Point> taken = starts;
  for (const Point site : sites) {
    const auto is_near = [&](Point other) {
      return world.shape.distance(site, other) <= rules.world.hut_spacing;
    };
    if (!rules.terrains[world[site].terrain].allows_cities || std::ranges::any_of(taken, is_near)) {
      continue;
    }
    if (wanted-- == 0) return;
    world[site].hut = true;
    taken.push_back(site);
  }
}

void endow_starts(const Rules& rules, World& world, const std::vector<Point>& starts,
                  Random& random) {
  int best = 0;
  for (const Point start : starts) {
    endow_start(rules, world, start, random);
    best = std::max(best, site_worth(rules, world, start));
  }
  for (const Point start : starts) {
    enrich(rules, world, start, divide_up(best * rules.world.fair_site_percent, 100), random);
  }
}

}  // namespace limes::empire
