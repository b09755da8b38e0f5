#include "city/war/recruits.hpp"

#include "city/time/calendar.hpp"
#include "city/walkers/walking.hpp"
#include "city/work/hauling.hpp"
#include "city/work/labour.hpp"

namespace limes::city {
namespace {

const Quarters& quarters_of(const Rules& rules, const Building& post) {
  return *rules.buildings[post.type].quarters;
}

std::optional<Trip> march_to(State& state, Point from, const Building& building) {
  return find_any_trip(state, from, Destination::side_of(building.footprint));
}

/// Towers come first, then the fort with fewest men, so that all of them grow together.
const Building* neediest_post(const Rules& rules, State& state, const Building& barracks) {
  const bool has_arms = barracks.work->stock[rules.war.weapons] >= rules.supply.load;
  for (const Role role : {Role::tower, Role::fort}) {
    const Building* neediest = nullptr;
    for (const BuildingId id : all_of_role(state, role)) {
      const Building& post = state.buildings[id];
      if (quarters_of(rules, post).armed && !has_arms) continue;
      if (neediest && post.garrison->men >= neediest->garrison->men) continue;
      if (has_vacancy(rules, state, post) && march_to(state, barracks.doors->exit, post)) {
        neediest = &post;
      }
    }
    if (neediest) return neediest;
  }
  return nullptr;
}

void send_recruit(const Rules& rules, State& state, Building& barracks, const Building& post) {
  if (quarters_of(rules, post).armed) {
    add_stock(rules, state, barracks, rules.war.weapons, -rules.supply.load);
    state.tally.consumed += rules.supply.load;
  }
  const Point exit = barracks.doors->exit;
  Walker& recruit = add_walker(
      state, {.type = rules.war.recruit, .task = Task::enlist, .goal = post.id, .at = exit});
  if (const Building* academy = drilling_academy(rules, state)) {
    if (auto trip = march_to(state, exit, *academy)) {
      return set_out(rules, state, recruit, Leg::out, std::move(*trip));
    }
  }
  set_out(rules, state, recruit, Leg::home, *march_to(state, exit, post));
}

bool arms_are_needed(const Rules& rules, const State& state) {
  return std::ranges::any_of(all_of_role(state, Role::fort), [&](BuildingId id) {
    return quarters_of(rules, state.buildings[id]).armed;
  });
}

void fetch_arms(const Rules& rules, State& state, Building& barracks) {
  const GoodId weapons = rules.war.weapons;
  if (barracks.work->supplier_out > 0 || room_for(rules, barracks, weapons) == 0) return;
  if (!arms_are_needed(rules, state)) return;
  if (auto errand = nearest_giver(rules, state, barracks.doors->exit, weapons)) {
    send_fetcher(rules, state, barracks, Task::supply, weapons, std::move(*errand));
  }
}

}  // namespace

int recruits_bound_for(const State& state, BuildingId post) {
  return static_cast<int>(std::ranges::count_if(state.walkers, [&](const Walker& walker) {
    return walker.task == Task::enlist && walker.goal == post;
  }));
}

bool has_vacancy(const Rules& rules, const State& state, const Building& post) {
  const int places = quarters_of(rules, post).places - post.garrison->men;
  if (places <= 0 || (post.work && post.work->workers == 0)) return false;
  return today(rules, state) >= post.garrison->idle_until &&
         recruits_bound_for(state, post.id) < places;
}

const Building* drilling_academy(const Rules& rules, const State& state) {
  for (const BuildingId id : all_of_role(state, Role::military_academy)) {
    if (staffing_of(rules, state.buildings[id]) == 100) return &state.buildings[id];
  }
  return nullptr;
}

void run_barracks(const Rules& rules, State& state) {
  for (const BuildingId id : all_of_role(state, Role::barracks)) {
    Building& barracks = state.buildings[id];
    Workplace& work = *barracks.work;
    if (work.workers == 0 || !barracks.doors) continue;
    fetch_arms(rules, state, barracks);
    const int days = at_staffing(rules.war.recruit_days, staffing_of(rules, barracks));
    if (++work.progress < days) continue;
    work.progress = 0;
    if (const Building* post = neediest_post(rules, state, barracks)) {
      send_recruit(rules, state, barracks, *post);
    }
  }
}

void end_enlisting_leg(const Rules& rules, State& state, Walker& recruit) {
  Building* post = goal_of(state, recruit);
  if (!post) return retire(state, recruit);
  const bool arrived = !recruit.on_the_move();
  if (arrived && recruit.leg != Leg::out) {
    Garrison& garrison = *post->garrison;
    if (garrison.men < quarters_of(rules, *post).places) {
      ++garrison.men;
      if (recruit.leg == Leg::back) ++garrison.trained;
    }
    return retire(state, recruit);
  }
  std::optional<Trip> trip = march_to(state, recruit.at, *post);
  if (!trip) return retire(state, recruit);
  const bool trained = arrived || recruit.leg == Leg::back;
  set_out(rules, state, recruit, trained ? Leg::back : Leg::home, std::move(*trip));
}

}  // namespace limes::city
