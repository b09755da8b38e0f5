#include "empire/land/jobs.hpp"

#include "empire/cities/citizens.hpp"
#include "empire/land/network.hpp"
#include "empire/state/events.hpp"

namespace limes::empire {
namespace {

bool touches_water(const View& view, Point at) {
  if (view.has_fresh_water(at)) return true;
  return std::ranges::any_of(view.shape().neighbours(at), [&](Point next) {
    return view.explored(next) && view.tile(next).use == LandUse::irrigation;
  });
}

bool can_draw_water(const View& view, Point at) {
  return touches_water(view, at) ||
         std::ranges::any_of(view.shape().neighbours(at), [&](Point next) {
           return view.city_at(next) != nullptr && touches_water(view, next);
         });
}

bool is_done(const Tile& tile, Job job) {
  if (job == Job::road) return tile.road;
  return tile.use == (job == Job::mine ? LandUse::mine : LandUse::irrigation);
}

int work_needed(const Rules& rules, const Tile& tile, Job job) {
  const int move = rules.terrains[tile.terrain].move;
  if (job == Job::road) return rules.land.road_work * move;
  return (job == Job::mine ? rules.land.mine_work : rules.land.irrigation_work) * move;
}

int work_rate(const Rules& rules, const Unit& worker) {
  return worker.captive ? rules.land.captive_work_per_turn : rules.land.work_per_turn;
}

bool is_doing(const Unit& unit, Job job) {
  return unit.activity == Activity::working && unit.job == job;
}

template <class AnyWorld>
auto find_progress(AnyWorld& world, Point at, Job job) {
  return std::ranges::find_if(
      world.progress, [&](const Progress& entry) { return entry.at == at && entry.job == job; });
}

void finish_job(State& state, Point at, Job job) {
  Tile& tile = state.world[at];
  if (job == Job::road) tile.road = true;
  if (job == Job::irrigation) tile.use = LandUse::irrigation;
  if (job == Job::mine) tile.use = LandUse::mine;
  for (const UnitId id : state.occupants[at].units) {
    if (is_doing(state.units[id], job)) state.units[id].set_activity(Activity::idle);
  }
}

}  // namespace

Checked<> check_job(const View& view, Job job, Point at) {
  if (!view.explored(at)) return refuse("empire-unexplored");
  const Terrain& terrain = view.terrain(at);
  if (!terrain.is_land()) return refuse("empire-not-on-water");
  if (view.is_foreign(at)) return refuse("empire-foreign-land");
  if (view.city_at(at) != nullptr) return refuse("empire-job-in-city");
  if (is_done(view.tile(at), job)) return refuse("empire-job-done");
  if (job == Job::mine && !terrain.mine) {
    return refuse(Message("empire-cannot-mine").term("terrain", terrain.key));
  }
  if (job == Job::irrigation && !terrain.irrigation) {
    return refuse(Message("empire-cannot-irrigate").term("terrain", terrain.key));
  }
  if (job == Job::irrigation && !can_draw_water(view, at)) return refuse("empire-no-water");
  return {};
}

int turns_of_work(const Rules& rules, const State& state, const Unit& worker, Job job) {
  int rate = 0;
  for (const UnitId id : state.occupants[worker.at].units) {
    if (id == worker.id || is_doing(state.units[id], job))
      rate += work_rate(rules, state.units[id]);
  }
  const auto progress = find_progress(state.world, worker.at, job);
  const int done = progress == state.world.progress.end() ? 0 : progress->work;
  return divide_up(std::max(1, work_needed(rules, state.world[worker.at], job) - done), rate);
}

void advance_jobs(const Rules& rules, State& state, PlayerId player) {
  bool built_road = false;
  for (const Unit& worker : state.units) {
    if (worker.owner != player || worker.activity != Activity::working) continue;
    const Job job = *worker.job;
    auto progress = find_progress(state.world, worker.at, job);
    if (progress == state.world.progress.end()) {
      progress = state.world.progress.insert(progress, {worker.at, job, 0});
    }
    progress->work += work_rate(rules, worker);
    if (progress->work < work_needed(rules, state.world[worker.at], job)) continue;

    state.world.progress.erase(progress);
    finish_job(state, worker.at, job);
    built_road |= job == Job::road;
  }
  if (built_road) refresh_network(rules, state, player);
}

void pillage(const Rules& rules, State& state, Point at) {
  Tile& tile = state.world[at];
  if (tile.use != LandUse::wild) {
    tile.use = LandUse::wild;
  } else {
    tile.road = false;
    for (const PlayerId player : state.players.ids()) refresh_network(rules, state, player);
  }
  if (tile.owner) notify(state, *tile.owner, Tone::bad, at, Message("empire-pillaged"));
  rearrange_worker_of(rules, state, at);
}

}  // namespace limes::empire
