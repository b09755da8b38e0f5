#include "empire/land/water.hpp"
#include "empire/world/stages.hpp"
#include "empire/world/survey.hpp"

namespace limes::empire {
namespace {

constexpr int moves_tried_per_player = 50;
constexpr int sample_step = 3;  ///< Shares are reckoned from one tile in so many.

/// A body of land, and the players that it is to hold.
struct Homeland {
  std::vector<Point> tiles;
  std::vector<Point> sample;
  int worth = 0;
  int players = 0;
};

/// Each player in turn goes where a share is then the largest.
std::vector<Homeland> apportion(const Rules& rules, const World& world, int players) {
  std::vector<Homeland> homelands;
  for (std::vector<Point>& body : bodies_of(rules, world, true)) {
    Homeland homeland{std::move(body)};
    for (const Point at : homeland.tiles) homeland.worth += natural_worth(rules, world[at]);
    for (std::size_t index = 0; index < homeland.tiles.size(); index += sample_step) {
      homeland.sample.push_back(homeland.tiles[index]);
    }
    homelands.push_back(std::move(homeland));
  }
  const auto next_share = [](const Homeland& land) { return land.worth / (land.players + 1); };
  for (int placed = 0; placed < players; ++placed) {
    ++std::ranges::max_element(homelands, {}, next_share)->players;
  }
  std::erase_if(homelands, [](const Homeland& homeland) { return homeland.players == 0; });
  return homelands;
}

/// Where a city could stand, the best first: open ground with fresh water and land around it.
std::vector<Point> ranked_sites(const Rules& rules, const World& world, std::vector<Point> sites) {
  constexpr int fresh_water_worth = 30;
  constexpr int rough_ground_cost = 25;
  std::erase_if(sites, [&](Point at) { return !rules.terrains[world[at].terrain].allows_cities; });
  const std::vector<Point> hinterland = offsets_within(3);
  TileMap<int> merit(world.shape);
  for (const Point at : sites) {
    merit[at] = site_worth(rules, world, at);
    if (has_fresh_water(world, at)) merit[at] += fresh_water_worth;
    if (rules.terrains[world[at].terrain].move > 1) merit[at] -= rough_ground_cost;
    for (const Point offset : hinterland) {
      const std::optional<Point> near = world.shape.step(at, offset);
      if (near && is_land(rules, world, *near)) merit[at] += natural_worth(rules, world[*near]) / 4;
    }
  }
  std::ranges::stable_sort(sites, std::greater{}, [&](Point at) { return merit[at]; });
  return sites;
}

int room_at(const MapShape& shape, const std::vector<Point>& starts, Point site) {
  int room = shape.width;
  for (const Point start : starts) room = std::min(room, shape.distance(site, start));
  return room;
}

/// The worth of the land that is nearest to the worst-off start, and more for a little room.
int fairness_of(const Rules& rules, const World& world, const Homeland& homeland,
                const std::vector<Point>& starts) {
  constexpr int room_worth = 25;
  int room = world.shape.width;
  for (auto start = starts.begin(); start != starts.end(); ++start) {
    room = std::min(room, room_at(world.shape, {starts.begin(), start}, *start));
  }
  return std::ranges::min(shares_of(rules, world, homeland.sample, starts)) + room_worth * room;
}

/// Takes the best sites that have room, then keeps each chance move that makes the shares fairer.
std::optional<std::vector<Point>> settle(const Rules& rules, const World& world,
                                         const Homeland& homeland,
                                         const std::vector<Point>& elsewhere, Random& random) {
  const auto has_room = [&](const std::vector<Point>& others, Point site) {
    return std::min(room_at(world.shape, others, site), room_at(world.shape, elsewhere, site)) >=
           rules.world.start_spacing;
  };
  const std::vector<Point> sites = ranked_sites(rules, world, homeland.tiles);
  std::vector<Point> starts;
  for (const Point site : sites) {
    if (count_of(starts) < homeland.players && has_room(starts, site)) starts.push_back(site);
  }
  if (count_of(starts) < homeland.players) return std::nullopt;

  int fairness = fairness_of(rules, world, homeland, starts);
  for (int tried = 0; tried < moves_tried_per_player * homeland.players; ++tried) {
    std::vector<Point> moved = starts;
    moved.erase(moved.begin() + tried % homeland.players);
    const Point site = sites[random.below(divide_up(count_of(sites), 3))];
    if (!has_room(moved, site)) continue;
    moved.insert(moved.begin() + tried % homeland.players, site);
    const int moved_fairness = fairness_of(rules, world, homeland, moved);
    if (moved_fairness <= fairness) continue;
    starts = std::move(moved);
    fairness = moved_fairness;
  }
  return starts;
}

}  // namespace

std::optional<std::vector<Point>> choose_starts(const Rules& rules, const World& world, int players,
                                                Random& random) {
  std::vector<Point> starts;
  for (const Homeland& homeland : apportion(rules, world, players)) {
    const auto settled = settle(rules, world, homeland, starts, random);
    if (!settled) return std::nullopt;
    starts.insert(starts.end(), settled->begin(), settled->end());
  }
  random.shuffle(starts);
  return starts;
}

}  // namespace limes::empire
