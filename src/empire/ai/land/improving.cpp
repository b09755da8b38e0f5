#include "empire/ai/goals.hpp"
#include "empire/land/jobs.hpp"
#include "empire/land/yields.hpp"
#include "empire/units/route.hpp"

namespace limes::empire::ai {
namespace {

// Worths are in half-steps that a worker would walk for the job.
constexpr int link_worth = 14;
constexpr int resource_link_worth = 22;
constexpr int worked_tile_worth = 10;
constexpr int longest_link = 9;
constexpr int rest_turns = 6;

struct Chore {
  Job job = Job::road;
  Point at;
  int worth = 0;
};

/// The list of all that is worth doing, from which workers take their jobs.
class Foreman {
 public:
  Foreman(const View& view, Atlas& atlas, const std::vector<Point>& threats)
      : view_(view), atlas_(atlas) {
    for (const CityId id : view.me().cities) survey(*view.city(id));

    TileMap<bool> taken(view.shape());
    for (const UnitId id : view.my_units()) {
      if (view.unit(id)->job) taken[Council::destination(*view.unit(id))] = true;
    }
    std::erase_if(chores_, [&](const Chore& chore) {
      return taken[chore.at] || view.rival_at(chore.at) ||
             is_near(view, threats, chore.at, danger_steps);
    });
  }

  std::optional<Work> assign(UnitId worker) {
    const Point from = view_.unit(worker)->at;
    const auto best = std::ranges::max_element(chores_, {}, [&](const Chore& chore) {
      return std::pair(atlas_.joined(from, chore.at),
                       chore.worth - 2 * view_.shape().steps(from, chore.at));
    });
    if (best == chores_.end() || !atlas_.joined(from, best->at)) return std::nullopt;
    const Work work{worker, best->job, best->at};
    std::erase_if(chores_, [&](const Chore& chore) { return chore.at == work.at; });
    return work;
  }

 private:
  void survey(const City& city) {
    if (!city.linked) add_link(city.at, link_worth);
    const bool hungry = view_.may_grow(city) && view_.output_of(city).food < 2;
    for (const Point at : view_.shape().within(city.at, work_radius)) {
      if (view_.owner(at) != view_.player() || !view_.terrain(at).is_land() ||
          view_.sees_city(at)) {
        continue;
      }
      const Tile tile = view_.tile(at);
      const bool worked = std::ranges::count(city.citizens, std::optional(at), &Citizen::tile) > 0;
      const int worth = (worked ? worked_tile_worth : 0) - 2 * view_.terrain(at).move;
      if (!tile.road) chores_.push_back({Job::road, at, worth});
      if (const std::optional<Job> use = best_use(at, hungry)) chores_.push_back({*use, at, worth});
      if (city.linked && is_lacking(city, tile)) add_link(at, resource_link_worth);
    }
  }

  bool is_lacking(const City& city, const Tile& tile) const {
    return tile.resource && view_.rules().resources[*tile.resource].kind != ResourceKind::bonus &&
           !city.resources.contains(*tile.resource);
  }

  /// A road on each bare tile of the way from a place to our nearest linked city.
  void add_link(Point from, int worth) {
    std::optional<Point> hub;
    for (const CityId id : view_.me().cities) {
      const City& city = *view_.city(id);
      const int limit = hub ? view_.shape().steps(from, *hub) : longest_link;
      if (city.linked && view_.shape().steps(from, city.at) < limit) hub = city.at;
    }
    if (!hub || !atlas_.joined(from, *hub)) return;
    const int pace = 3 * view_.rules().land.road_steps_per_move;
    Route route = find_route(view_, {from, pace, pace}, *hub).value_or(Route{});
    route.push_back(from);
    for (const Point at : route) {
      if (view_.explored(at) && !view_.has_road(at) && !view_.is_foreign(at)) {
        chores_.push_back({Job::road, at, worth});
      }
    }
  }

  /// Land that feeds its worker is mined unless the city is hungry. The rest is watered or cleared.
  std::optional<Job> best_use(Point at, bool hungry) const {
    const Rules& rules = view_.rules();
    const Tile wild = view_.tile(at);
    if (wild.use != LandUse::wild) return std::nullopt;
    const Yield now = tile_yield(rules, view_.me(), wild);
    const auto gains = [&](TerrainId terrain, LandUse use) {
      Tile changed = wild;
      changed.terrain = terrain;
      changed.use = use;
      return worth_of(rules, tile_yield(rules, view_.me(), changed)) > worth_of(rules, now);
    };
    const bool mine = gains(wild.terrain, LandUse::mine);
    if (mine && !hungry && now.food >= rules.city.food_per_citizen) return Job::mine;
    if (gains(wild.terrain, LandUse::irrigation) && check_job(view_, Job::irrigation, at)) {
      return Job::irrigation;
    }
    if (mine) return Job::mine;
    const std::optional<TerrainId> cleared = view_.terrain(at).cleared_to;
    if (cleared && !wild.resource && gains(*cleared, LandUse::wild)) return Job::clearing;
    return std::nullopt;
  }

  const View& view_;
  Atlas& atlas_;
  std::vector<Chore> chores_;
};

}  // namespace

std::optional<Work> choose_work(const View& view, UnitId worker) {
  Atlas atlas(view);
  return Foreman(view, atlas, threats_to(view)).assign(worker);
}

void improve_land(Council& council) {
  const View& view = council.view;
  std::vector<UnitId> idle = council.units(Role::worker);
  std::erase_if(idle, [&](UnitId id) {
    const Unit& worker = *view.unit(id);
    const bool rested = worker.activity == Activity::sentry && council.every(rest_turns);
    return !worker.needs_orders() && !rested;
  });
  if (idle.empty()) return;

  Foreman foreman(view, council.atlas, council.threats);
  for (const UnitId worker : idle) {
    const std::optional<Work> work = foreman.assign(worker);
    if (work && council.order(*work)) continue;
    if (view.unit(worker)->needs_orders()) council.order(Sentry{{worker}});
  }
}

}  // namespace limes::empire::ai
