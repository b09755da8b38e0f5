#include "empire/land/jobs.hpp"

#include "empire/cities/citizens.hpp"
#include "empire/cities/production.hpp"
#include "empire/land/network.hpp"
#include "empire/realm/effects.hpp"
#include "empire/state/events.hpp"
#include "empire/state/sight.hpp"

namespace limes::empire {
namespace {

bool touches_water(const View& view, Point at) {
  if (view.has_fresh_water(at)) return true;
  return std::ranges::any_of(view.shape().neighbours(at), [&](Point next) {
    return view.explored(next) && view.tile(next).use == LandUse::irrigation;
  });
}

bool can_draw_water(const View& view, Point at) {
  if (knows_how(view.rules(), view.me(), &Tech::dry_irrigation)) return true;
  return touches_water(view, at) ||
         std::ranges::any_of(view.shape().neighbours(at), [&](Point next) {
           return view.city_at(next) != nullptr && touches_water(view, next);
         });
}

bool is_done(const Tile& tile, Job job) {
  switch (job) {
    case Job::road: return tile.road;
    case Job::irrigation: return tile.use == LandUse::irrigation;
    case Job::mine: return tile.use == LandUse::mine;
    case Job::fortress: return tile.fortress;
    default: return false;
  }
}

bool suits(const Terrain& terrain, Job job) {
  switch (job) {
    case Job::irrigation: return terrain.irrigation.has_value();
    case Job::mine: return terrain.mine.has_value();
    case Job::planting: return terrain.plantable;
    case Job::clearing: return terrain.cleared_to.has_value();
    default: return true;
  }
}

Checked<> check_skill(const View& view, Job job) {
  if (job != Job::fortress && job != Job::planting) return {};
  const auto skill = job == Job::fortress ? &Tech::fortresses : &Tech::forestry;
  if (knows_how(view.rules(), view.me(), skill)) return {};
  const auto tech = std::ranges::find_if(view.rules().techs, skill);
  if (tech == view.rules().techs.end()) return refuse("empire-no-such-item");
  return refuse(Message("empire-needs-tech").term("tech", tech->key));
}

int work_needed(const Rules& rules, const Tile& tile, Job job) {
  const Terrain& terrain = rules.terrains[tile.terrain];
  const LandRules& land = rules.land;
  const std::array bases{land.road_work,     land.irrigation_work, land.mine_work,
                         land.fortress_work, land.planting_work,   terrain.clearing_work};
  return bases[static_cast<std::size_t>(job)] * terrain.move;
}

int work_rate(const Rules& rules, const State& state, const Unit& worker) {
  const Player& owner = state.players[worker.owner];
  if (worker.captive || in_anarchy(rules, owner)) return rules.land.captive_work_per_turn;
  return rules.land.work_per_turn + trait_effect(rules, owner, &Trait::work) +
         wonder_effect(rules, state, worker.owner, &Improvement::realm_work);
}

bool is_doing(const Unit& unit, Job job) {
  return unit.activity == Activity::working && unit.job == job;
}

template <class AnyWorld>
auto find_progress(AnyWorld& world, Point at, Job job) {
  return std::ranges::find_if(
      world.progress, [&](const Progress& entry) { return entry.at == at && entry.job == job; });
}

/// E-LAND-7.
void deliver_timber(const Rules& rules, State& state, PlayerId player, Point at) {
  const int shields = rules.terrains[state.world[at].terrain].clearing_shields;
  if (shields == 0 || std::exchange(state.world[at].felled, true)) return;
  for (const Point near : state.world.shape.within(at, work_radius)) {
    const std::optional<CityId> id = state.occupants[near].city;
    if (!id || state.cities[*id].owner != player) continue;
    City& city = state.cities[*id];
    if (city.building && is_great_work(rules, *city.building)) return;
    city.shields += shields;
    city.hurried = true;
    return notify(state, player, Tone::good, at,
                  Message("empire-timber").text("city", city.name).number("shields", shields));
  }
}

/// Every job on the tile but a road or a fortress loses its meaning.
void remake_tile(const Rules& rules, State& state, Point at, TerrainId terrain) {
  state.world[at].use = LandUse::wild;
  change_terrain(rules, state, at, terrain);
  const auto lapses = [](Job job) { return job != Job::road && job != Job::fortress; };
  std::erase_if(state.world.progress,
                [&](const Progress& entry) { return entry.at == at && lapses(entry.job); });
  for (const UnitId id : state.occupants[at].units) {
    Unit& unit = state.units[id];
    if (unit.activity == Activity::working && lapses(*unit.job)) unit.pause();
  }
}

void finish_job(const Rules& rules, State& state, PlayerId player, Point at, Job job) {
  Tile& tile = state.world[at];
  switch (job) {
    case Job::road: tile.road = true; break;
    case Job::irrigation: tile.use = LandUse::irrigation; break;
    case Job::mine: tile.use = LandUse::mine; break;
    case Job::fortress: tile.fortress = true; break;
    case Job::planting: remake_tile(rules, state, at, rules.land.forest); break;
    case Job::clearing:
      deliver_timber(rules, state, player, at);
      remake_tile(rules, state, at, rules.terrains[tile.terrain].cleared_to.value_or(tile.terrain));
  }
  for (const UnitId id : state.occupants[at].units) {
    if (is_doing(state.units[id], job)) state.units[id].pause();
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
  if (!suits(terrain, job)) {
    return refuse(Message("empire-wrong-terrain").term("terrain", terrain.key));
  }
  if (auto skilled = check_skill(view, job); !skilled) return skilled;
  if (job == Job::irrigation && !can_draw_water(view, at)) return refuse("empire-no-water");
  return {};
}

int turns_of_work(const Rules& rules, const State& state, const Unit& worker, Job job) {
  int rate = 0;
  for (const UnitId id : state.occupants[worker.at].units) {
    if (id == worker.id || is_doing(state.units[id], job)) {
      rate += work_rate(rules, state, state.units[id]);
    }
  }
  const auto progress = find_progress(state.world, worker.at, job);
  const int done = progress == state.world.progress.end() ? 0 : progress->work;
  return divide_up(std::max(1, work_needed(rules, state.world[worker.at], job) - done), rate);
}

void advance_jobs(const Rules& rules, State& state, PlayerId player) {
  bool new_link = false;
  for (const Unit& worker : state.units) {
    if (worker.owner != player || worker.activity != Activity::working) continue;
    const Job job = *worker.job;
    auto progress = find_progress(state.world, worker.at, job);
    if (progress == state.world.progress.end()) {
      progress = state.world.progress.insert(progress, {worker.at, job, 0});
    }
    progress->work += work_rate(rules, state, worker);
    if (progress->work < work_needed(rules, state.world[worker.at], job)) continue;

    state.world.progress.erase(progress);
    finish_job(rules, state, player, worker.at, job);
    new_link |= job == Job::road && may_extend_network(state, player, worker.at);
  }
  if (new_link) refresh_network(rules, state, player);
}

void pillage(const Rules& rules, State& state, Point at) {
  Tile& tile = state.world[at];
  if (tile.use != LandUse::wild) {
    tile.use = LandUse::wild;
  } else if (tile.fortress) {
    tile.fortress = false;
  } else {
    tile.road = false;
    for (const PlayerId player : state.players.ids()) refresh_network(rules, state, player);
  }
  if (tile.owner) notify(state, *tile.owner, Tone::bad, at, Message("empire-pillaged"));
  rearrange_worker_of(rules, state, at);
}

}  // namespace limes::empire
