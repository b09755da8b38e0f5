#include "city/walkers/walking.hpp"

#include <bit>

#include "city/hazards/crime.hpp"
#include "city/hazards/fires.hpp"
#include "city/hazards/wildlife.hpp"
#include "city/houses/migration.hpp"
#include "city/layout/layout.hpp"
#include "city/layout/waterways.hpp"
#include "city/trade/docks.hpp"
#include "city/trade/traders.hpp"
#include "city/walkers/patrols.hpp"
#include "city/walkers/shows.hpp"
#include "city/war/recruits.hpp"
#include "city/work/fishing.hpp"
#include "city/work/hauling.hpp"
#include "city/work/labour.hpp"

namespace limes::city {
namespace {

constexpr std::size_t word_bits = 64;

std::vector<std::uint64_t>& agenda_for(State& state, int tick) {
  return state.caches.agenda[static_cast<std::size_t>(tick) % Caches::agenda_ticks];
}

void put_on_agenda(State& state, const Walker& walker) {
  const auto index = static_cast<std::size_t>(&walker - state.walkers.data());
  agenda_for(state, walker.due)[index / word_bits] |= std::uint64_t{1} << (index % word_bits);
}

void fit_agenda(State& state) {
  const std::size_t words = divide_up(state.walkers.size(), word_bits);
  if (state.caches.agenda.front().size() >= words) return;
  for (std::vector<std::uint64_t>& bits : state.caches.agenda) bits.resize(words);
}

void wake_in(State& state, Walker& walker, int ticks) {
  walker.due = state.tick + ticks;
  put_on_agenda(state, walker);
}

/// C-WALK-2. Steps left over from one tile count toward the next.
inline void start_next_tile(const Rules& rules, State& state, Walker& walker) {
  const int pace = rules.walkers[walker.type].steps_per_tick;
  const int steps = std::max(1, rules.walking.steps_per_tile - walker.spare_steps);
  const int ticks = divide_up(steps, pace);
  walker.spare_steps = ticks * pace - steps;
  wake_in(state, walker, ticks);
}

/// He has come to the end of his path or his wait or, if he has path left, found it cut.
void decide(const Rules& rules, State& state, Walker& walker) {
  switch (walker.task) {
    case Task::patrol:
    case Task::recruit: return end_patrol_leg(rules, state, walker);
    case Task::douse: return fight_fire(rules, state, walker);
    case Task::deliver: return end_delivery_leg(rules, state, walker);
    case Task::fetch:
    case Task::supply: return end_fetching_leg(rules, state, walker);
    case Task::fish: return end_fishing_leg(rules, state, walker);
    case Task::trade: return end_trading_leg(rules, state, walker);
    case Task::dock: return end_docking_leg(rules, state, walker);
    case Task::enlist: return end_enlisting_leg(rules, state, walker);
    case Task::settle: return end_search_for_home(rules, state, walker);
    case Task::leave: return leave_town(rules, state, walker);
    case Task::perform: return end_performer_leg(rules, state, walker);
    case Task::protest: return retire(state, walker);
    case Task::riot: return run_riot(rules, state, walker);
    case Task::chase: return end_chase(rules, state, walker);
    case Task::roam: return roam(rules, state, walker);
  }
}

/// A prefect on patrol leaves it for a riot or a fire. True if he did.
bool answer_call(const Rules& rules, State& state, const Building& home, Walker& walker) {
  if (state.fires.empty() && state.caches.rioters == 0) return false;
  if (!rules.buildings[home.type].has_duty(Duty::fire_watch)) return false;
  return (state.caches.rioters > 0 && go_after_rioter(rules, state, walker)) ||
         go_to_fire(rules, state, walker);
}

bool is_patrolling(const Walker& walker) {
  return walker.task == Task::patrol || walker.task == Task::recruit;
}

bool is_barred(const State& state, const Walker& walker, Point next) {
  if (state.caches.footing[next] < walker.footing) {
    return walker.footing != Footing::afloat || body_of_water(state, next) == 0;
  }
  return state.lots[next].cover == Cover::roadblock && walker.leg == Leg::out &&
         is_patrolling(walker);
}

/// A buyer sells for her market, and a performer entertains for the venue that he is going to.
void serve_on_errand(const Rules& rules, State& state, const Walker& walker, Building& home) {
  if (walker.task == Task::fetch && rules.buildings[home.type].has_duty(Duty::selling)) {
    serve_frontage(rules, state, home, walker.at);
  } else if (walker.task == Task::perform) {
    Building* venue = goal_of(state, walker);
    if (venue && rules.buildings[venue->type].patrol) {
      serve_frontage(rules, state, *venue, walker.at);
    }
  }
}

void advance(const Rules& rules, State& state, Walker& walker) {
  const int tiles_left = count_of(walker.path) - walker.walked;
  if (tiles_left == 0) return decide(rules, state, walker);
  const Point next = walker.at + step_of(walker.path[walker.walked]);
  if (is_barred(state, walker, next)) return decide(rules, state, walker);
  walker.at = next;
  ++walker.walked;

  if (Building* home = home_of(state, walker)) {
    if (home->work->access < rules.labour.most_access) gain_access(rules, state, *home, next);
    if (walker.task == Task::patrol) {
      serve_frontage(rules, state, *home, next);
      if (answer_call(rules, state, *home, walker)) return;
    } else if (rules.walking.errands_serve) {
      serve_on_errand(rules, state, walker, *home);
    }
  } else if (is_patrolling(walker)) {
    return retire(state, walker);
  }
  if (tiles_left == 1) return decide(rules, state, walker);
  start_next_tile(rules, state, walker);
}

}  // namespace

Walker& add_walker(State& state, Walker walker) {
  walker.serial = state.walkers_sent++;
  if (walker.task == Task::riot) ++state.caches.rioters;
  state.walkers.push_back(std::move(walker));
  fit_agenda(state);
  return state.walkers.back();
}

void set_out(const Rules& rules, State& state, Walker& walker, Leg leg, Trip trip) {
  walker.leg = leg;
  walker.footing = trip.footing;
  walker.path = std::move(trip.path);
  walker.walked = 0;
  if (walker.path.empty()) return stand_by(state, walker, 1);
  start_next_tile(rules, state, walker);
}

void stand_by(State& state, Walker& walker, int ticks) {
  walker.path.clear();
  walker.walked = 0;
  walker.spare_steps = 0;
  wake_in(state, walker, ticks);
}

void go_home(const Rules& rules, State& state, Walker& walker) {
  walker.goal.reset();
  const Building* home = home_of(state, walker);
  if (!home || !home->doors) return retire(state, walker);
  const bool patrols = is_patrolling(walker);
  if (patrols) walker.footing = std::min(walker.footing, cart_footing(rules));
  const Destination entry =
      Destination::tile(patrols ? home->doors->patrol_entry : home->doors->entry);
  std::optional<Trip> trip = walker.footing == Footing::open
                                 ? find_any_trip(state, walker.at, entry)
                                 : find_trip(state, walker.footing, walker.at, entry);
  if (!trip) return retire(state, walker);
  set_out(rules, state, walker, Leg::home, std::move(*trip));
}

void retire(State& state, Walker& walker) {
  if (Building* home = home_of(state, walker)) --home->work->out_for(walker.task);
  if (walker.task == Task::trade) end_visit(state, walker);
  if (walker.cargo) state.tally.destroyed += walker.cargo->units;
  state.tally.left += count_of(walker.party);
  if (walker.task == Task::riot) --state.caches.rioters;
  if (Building* goal = goal_of(state, walker); goal && goal->house) {
    goal->house->expected -= count_of(walker.party);
  }
  walker = {.serial = walker.serial, .type = walker.type, .leg = Leg::done, .at = walker.at};
}

Building* home_of(State& state, const Walker& walker) {
  return walker.home ? state.buildings.find(*walker.home) : nullptr;
}

Building* goal_of(State& state, const Walker& walker) {
  return walker.goal ? state.buildings.find(*walker.goal) : nullptr;
}

Footing patrol_footing(const Rules& rules) {
  return rules.walking.patrols_cross_gardens ? Footing::garden : Footing::road;
}

Footing cart_footing(const Rules& rules) {
  return rules.walking.carts_cross_gardens ? Footing::garden : Footing::road;
}

void move_walkers(const Rules& rules, State& state) {
  std::vector<std::uint64_t>& listed = agenda_for(state, state.tick);
  // By index, since a walker who is added may lengthen the list.
  for (std::size_t word = 0; word < listed.size(); ++word) {
    for (std::uint64_t bits = std::exchange(listed[word], 0); bits != 0; bits &= bits - 1) {
      Walker& walker = state.walkers[word * word_bits + std::countr_zero(bits)];
      if (walker.leg == Leg::done) continue;  // Another has ended him.
      if (walker.due > state.tick) {
        put_on_agenda(state, walker);  // His wait goes round once more.
      } else {
        advance(rules, state, walker);
      }
    }
  }
}

void sweep_walkers(State& state) {
  const auto is_done = [](const Walker& walker) { return walker.leg == Leg::done; };
  if (std::erase_if(state.walkers, is_done) > 0) rebuild_agenda(state);
}

void rebuild_agenda(State& state) {
  for (std::vector<std::uint64_t>& bits : state.caches.agenda) std::ranges::fill(bits, 0);
  fit_agenda(state);
  for (const Walker& walker : state.walkers) {
    if (walker.leg != Leg::done) put_on_agenda(state, walker);
  }
}

Point exact_place(const Rules& rules, const State& state, const Walker& walker) {
  if (!walker.on_the_move()) return walker.at * 100;
  const int pace = rules.walkers[walker.type].steps_per_tick;
  const int steps_left = pace * (walker.due - state.tick + 1) - walker.spare_steps;
  const int share = 100 - std::clamp(percent(steps_left, rules.walking.steps_per_tile), 0, 100);
  return walker.at * 100 + step_of(walker.path[walker.walked]) * share;
}

}  // namespace limes::city
