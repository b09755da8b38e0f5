#include "empire/ai/goals.hpp"
#include "empire/land/jobs.hpp"
#include "empire/land/yields.hpp"
#include "empire/units/route.hpp"

namespace limes::empire::ai {
namespace {

constexpr int link_worth = 14;
constexpr int resource_link_worth = 20;
constexpr int worked_tile_worth = 8;

struct Chore {
  Job job = Job::road;
  Point at;
  int worth = 0;  ///< In steps that are worth walking for it.
};

/// A road on each bare tile of the way from a place to our nearest linked city.
void add_link(const Council& council, Point from, int worth, std::vector<Chore>& chores) {
  constexpr int longest_link = 9;
  const View& view = council.view;
  std::optional<Point> hub;
  for (const CityId id : view.me().cities) {
    const City& city = *view.city(id);
    const int limit = hub ? view.shape().steps(from, *hub) : longest_link;
    if (city.linked && view.shape().steps(from, city.at) < limit) hub = city.at;
  }
  if (!hub) return;
  const int pace = 3 * council.rules.land.road_steps_per_move;
  Route route = find_route(view, {from, pace, pace}, *hub).value_or(Route{});
  route.push_back(from);
  for (const Point at : route) {
    if (view.explored(at) && !view.has_road(at) && !view.is_foreign(at))
      chores.push_back({Job::road, at, worth});
  }
}

/// Irrigation or a mine, whichever the government lets the tile gain more from.
std::optional<Job> best_use(const View& view, Point at) {
  Tile tile = view.tile(at);
  if (tile.use != LandUse::wild) return std::nullopt;
  const Yield wild = tile_yield(view.rules(), view.me(), tile);
  tile.use = LandUse::irrigation;
  if (tile_yield(view.rules(), view.me(), tile) != wild && check_job(view, Job::irrigation, at))
    return Job::irrigation;
  tile.use = LandUse::mine;
  if (tile_yield(view.rules(), view.me(), tile) != wild) return Job::mine;
  return std::nullopt;
}

void add_tile_chores(const View& view, const City& city, Point at, std::vector<Chore>& chores) {
  const bool worked = std::ranges::any_of(
      city.citizens, [&](const Citizen& citizen) { return citizen.tile == at; });
  const int worth = (worked ? worked_tile_worth : 0) - 2 * view.terrain(at).move;
  if (!view.has_road(at)) chores.push_back({Job::road, at, worth});
  if (const std::optional<Job> use = best_use(view, at)) chores.push_back({*use, at, worth});
}

std::vector<Chore> list_chores(const Council& council) {
  const View& view = council.view;
  std::vector<Chore> chores;
  for (const CityId id : view.me().cities) {
    const City& city = *view.city(id);
    if (!city.linked) add_link(council, city.at, link_worth, chores);
    for (const Point at : view.shape().within(city.at, work_radius)) {
      if (view.owner(at) != view.player() || !view.terrain(at).is_land() || view.sees_city(at))
        continue;
      add_tile_chores(view, city, at, chores);
      const std::optional<ResourceId> resource = view.tile(at).resource;
      if (resource && council.rules.resources[*resource].kind != ResourceKind::bonus &&
          city.linked && !city.resources.contains(*resource)) {
        add_link(council, at, resource_link_worth, chores);
      }
    }
  }
  return chores;
}

}  // namespace

std::optional<Work> choose_work(const View& view, UnitId worker) {
  const Submit no_orders;
  std::vector<Chore> chores = list_chores(Council(view, no_orders));
  const Point from = view.unit(worker)->at;
  const auto best = std::ranges::max_element(chores, {}, [&](const Chore& chore) {
    return chore.worth - 2 * view.shape().steps(from, chore.at);
  });
  if (best == chores.end()) return std::nullopt;
  return Work{worker, best->job, best->at};
}

void improve_land(const Council& council) {
  const View& view = council.view;
  const std::vector<UnitId> idle = council.idle_units(Role::worker);
  if (idle.empty()) return;

  TileMap<bool> taken(view.shape());
  for (const UnitId id : council.units(Role::worker)) {
    if (view.unit(id)->job) taken[Council::destination(*view.unit(id))] = true;
  }
  const std::vector<Point> threats = council.threats();
  std::vector<Chore> chores = list_chores(council);
  std::erase_if(chores, [&](const Chore& chore) {
    return taken[chore.at] || view.rival_at(chore.at) || council.is_near(threats, chore.at, 2);
  });

  for (const UnitId worker : idle) {
    const Point from = view.unit(worker)->at;
    const auto best = std::ranges::max_element(chores, {}, [&](const Chore& chore) {
      return chore.worth - 2 * view.shape().steps(from, chore.at);
    });
    if (best == chores.end()) return;
    const Chore chosen = *best;
    council.order(Work{worker, chosen.job, chosen.at});
    std::erase_if(chores, [&](const Chore& chore) { return chore.at == chosen.at; });
  }
}

}  // namespace limes::empire::ai
