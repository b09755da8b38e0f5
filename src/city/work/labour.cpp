#include "city/work/labour.hpp"

#include "city/layout/layout.hpp"
#include "city/time/calendar.hpp"

namespace limes::city {
namespace {

using Employers = std::vector<Building*>;

/// Fountains are staffed whole or not at all, and a different one comes first each day.
int staff_fountains(const Rules& rules, const Employers& fountains, int day, int workers) {
  for (std::size_t turn = 0; turn < fountains.size(); ++turn) {
    Building& fountain = *fountains[(day + turn) % fountains.size()];
    const int posts = rules.buildings[fountain.type].posts;
    fountain.work->workers = workers >= posts ? posts : 0;
    workers -= fountain.work->workers;
  }
  return workers;
}

/// C-LAB-4.
void staff_short_sector(const Rules& rules, const Employers& all, int day, int workers) {
  Employers fountains;
  Employers others;
  int total_access = 0;
  for (Building* building : all) {
    (needs_access(rules.buildings[building->type]) ? others : fountains).push_back(building);
    total_access += building->work->access;
  }
  workers = staff_fountains(rules, fountains, day, workers);

  int left = workers;
  for (Building* building : others) {
    const int share = scaled(workers, building->work->access, total_access);
    building->work->workers = std::min(share, rules.buildings[building->type].posts);
    left -= building->work->workers;
  }
  for (Building* building : others) {
    const int vacant = rules.buildings[building->type].posts - building->work->workers;
    building->work->workers += std::min(left, vacant);
    left -= std::min(left, vacant);
  }
}

}  // namespace

int workforce(const Rules& rules, const State& state) {
  const Census& census = state.caches.census;
  if (rules.labour.fixed_percent) return scaled(census.plebeians, *rules.labour.fixed_percent, 100);
  const int able = scaled(census.working_age, rules.labour.working_percent, 100);
  return scaled(able, percent(census.plebeians, census.people), 100);
}

int employed(const State& state) {
  int workers = 0;
  for (const BuildingId id : state.caches.workplaces) workers += state.buildings[id].work->workers;
  return workers;
}

int unemployment(const Rules& rules, const State& state) {
  const int able = workforce(rules, state);
  return percent(std::max(0, able - employed(state)), able);
}

int staffing_of(const Rules& rules, const Building& building) {
  return percent(building.work->workers, rules.buildings[building.type].posts);
}

bool is_stopped(const State& state, TypeId type) {
  return state.labour.shut_down.contains(type) || state.charter.halted.contains(type);
}

bool is_hiring(const Rules& rules, const State& state, const Building& building) {
  if (is_stopped(state, building.type)) return false;
  if (!needs_access(rules.buildings[building.type])) return true;
  return building.doors && building.work->access > 0;
}

int posts_on_offer(const Rules& rules, const State& state) {
  int posts = 0;
  for (const BuildingId id : state.caches.workplaces) {
    const Building& building = state.buildings[id];
    if (is_hiring(rules, state, building)) posts += rules.buildings[building.type].posts;
  }
  return posts;
}

int workers_wanted(const Rules& rules, const State& state) {
  return std::max(0, posts_on_offer(rules, state) - workforce(rules, state));
}

void gain_access(const Rules& rules, const State& state, Building& building, Point at) {
  int& access = building.work->access;
  if (access >= rules.labour.most_access) return;
  const Rect near = Rect::cell(at).grown_by(rules.walking.reach);
  for (const BuildingId id : frontage_of(state, at)) {
    const Building& neighbour = state.buildings[id];
    if (!neighbour.house) return;
    if (!neighbour.inhabited()) continue;
    const Rect tiles = neighbour.footprint.clipped_to(near);
    access = std::min(access + tiles.width * tiles.height, rules.labour.most_access);
    if (access == rules.labour.most_access) return;
  }
}

void decay_access(State& state) {
  for (const BuildingId id : state.caches.workplaces) {
    int& access = state.buildings[id].work->access;
    if (access > 0) --access;
  }
}

ById<Sector, int> share_out(const Rules& rules, const std::vector<Id<Sector>>& ranked,
                            const ById<Sector, int>& posts, int workers) {
  if (workers >= std::accumulate(posts.begin(), posts.end(), 0)) return posts;
  ById<Sector, int> shares(posts.size());
  const auto draw = [&](Id<Sector> sector, int most) {
    const int taken = std::min({most, workers, posts[sector] - shares[sector]});
    shares[sector] += taken;
    workers -= taken;
  };
  for (const Id<Sector> sector : ranked) draw(sector, workers);
  int whole_round = 0;
  for (const Sector& sector : rules.sectors) whole_round += sector.draw;
  while (workers > 0) {
    const int rounds = std::max(1, workers / whole_round);
    for (const Id<Sector> sector : posts.ids()) draw(sector, rounds * rules.sectors[sector].draw);
  }
  return shares;
}

void assign_workers(const Rules& rules, State& state) {
  ById<Sector, int> posts(rules.sectors.size());
  for (const BuildingId id : state.caches.workplaces) {
    Building& building = state.buildings[id];
    const BuildingType& type = rules.buildings[building.type];
    building.work->workers = is_hiring(rules, state, building) ? type.posts : 0;
    posts[*type.sector] += building.work->workers;
  }
  const auto shares = share_out(rules, state.labour.ranked, posts, workforce(rules, state));
  if (shares == posts) return;

  ById<Sector, Employers> short_handed(rules.sectors.size());
  for (const BuildingId id : state.caches.workplaces) {
    Building& building = state.buildings[id];
    const Id<Sector> sector = *rules.buildings[building.type].sector;
    if (shares[sector] < posts[sector] && building.work->workers > 0) {
      short_handed[sector].push_back(&building);
    }
  }
  for (const Id<Sector> sector : posts.ids()) {
    staff_short_sector(rules, short_handed[sector], today(rules, state), shares[sector]);
  }
}

}  // namespace limes::city
