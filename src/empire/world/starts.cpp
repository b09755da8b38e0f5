#include "empire/land/water.hpp"
#include "empire/land/yields.hpp"
#include "empire/world/generator.hpp"

namespace limes::empire {
namespace {

constexpr int layouts_tried = 40;
constexpr int least_site_percentile = 55;
constexpr int fresh_water_worth = 20;

int natural_worth(const Rules& rules, const World& world, Point at) {
  const Yield yield = rules.terrains[world[at].terrain].yield;
  return is_land(rules, world, at) ? worth_of(rules, yield) : 1;
}

std::vector<Point> good_sites(const Rules& rules, const World& world, std::vector<Point> sites) {
  std::erase_if(sites, [&](Point at) {
    const Terrain& terrain = rules.terrains[world[at].terrain];
    return !terrain.allows_cities || terrain.move > 1;
  });
  const TileMap<int> ranks = percentiles(world.shape, sites, [&](Point site) {
    int worth = has_fresh_water(world, site) ? fresh_water_worth : 0;
    for (const Point at : world.shape.within(site, work_radius))
      worth += natural_worth(rules, world, at);
    return worth;
  });
  std::erase_if(sites, [&](Point at) { return ranks[at] < least_site_percentile; });
  return sites;
}

/// Each start is the furthest from the others of a few sites drawn at random.
std::optional<std::vector<Point>> draw_layout(const MapShape& shape, std::vector<Point> sites,
                                              int players, int spacing, Random& random) {
  constexpr int draws = 12;
  std::vector<Point> starts;
  const auto room_at = [&](Point site) {
    int room = shape.width;
    for (const Point start : starts) room = std::min(room, shape.distance(site, start));
    return room;
  };
  while (count_of(starts) < players) {
    if (sites.empty()) return std::nullopt;
    Point best = random.pick(sites);
    for (int draw = 1; draw < draws; ++draw) {
      const Point site = random.pick(sites);
      if (room_at(site) > room_at(best)) best = site;
    }
    starts.push_back(best);
    std::erase_if(sites, [&](Point site) { return shape.distance(site, best) < spacing; });
  }
  return starts;
}

/// The worth of the land that is nearest to the worst-off start.
int poorest_share(const Rules& rules, const World& world, const std::vector<Point>& mainland,
                  const std::vector<Point>& starts) {
  std::vector<int> shares(starts.size(), 0);
  for (const Point at : mainland) {
    const auto nearest = std::ranges::min_element(
        starts, {}, [&](Point start) { return world.shape.distance(at, start); });
    shares[nearest - starts.begin()] += natural_worth(rules, world, at);
  }
  return std::ranges::min(shares);
}

}  // namespace

std::optional<std::vector<Point>> choose_starts(const Rules& rules, const World& world, int players,
                                                Random& random) {
  const std::vector<Point> mainland = bodies_of(rules, world, true).front();
  const std::vector<Point> sites = good_sites(rules, world, mainland);
  std::optional<std::vector<Point>> fairest;
  int fairest_share = -1;
  for (int tried = 0; tried < layouts_tried; ++tried) {
    auto layout = draw_layout(world.shape, sites, players, rules.world.start_spacing, random);
    const int share = layout ? poorest_share(rules, world, mainland, *layout) : -1;
    if (share <= fairest_share) continue;
    fairest = std::move(layout);
    fairest_share = share;
  }
  if (fairest) random.shuffle(*fairest);
  return fairest;
}

}  // namespace limes::empire
