#include "city/work/fishing.hpp"

#include "city/layout/waterways.hpp"
#include "city/walkers/walking.hpp"
#include "city/work/hauling.hpp"
#include "city/work/labour.hpp"

namespace limes::city {
namespace {

Walker& launch(const Rules& rules, State& state, Building& wharf, Point at) {
  ++wharf.work->boat_out;
  return add_walker(state, {.type = rules.fishing.boat,
                            .task = Task::fish,
                            .leg = Leg::home,
                            .footing = Footing::afloat,
                            .home = wharf.id,
                            .at = at});
}

/// A boat that cannot reach her wharf is lost, so that a shipyard may replace her.
void sail_home(const Rules& rules, State& state, Walker& boat, const Building& wharf) {
  const std::optional<Point> berth = berth_of(state, wharf.footprint);
  std::optional<Trip> trip;
  if (berth) trip = find_trip(state, Footing::afloat, boat.at, Destination::tile(*berth));
  if (!trip) return retire(state, boat);
  set_out(rules, state, boat, Leg::home, std::move(*trip));
}

void build_boat(const Rules& rules, State& state, Building& shipyard) {
  Workplace& work = *shipyard.work;
  if (work.workers == 0) return;
  const int points = at_staffing(rules.fishing.boat_points, staffing_of(rules, shipyard));
  work.progress = std::min(rules.fishing.boat_cost, work.progress + points);
  if (work.progress < rules.fishing.boat_cost) return;
  const Building* needy = wharf_in_need(state, shipyard);
  if (!needy) return;
  work.progress = 0;
  Building& wharf = state.buildings[needy->id];
  sail_home(rules, state, launch(rules, state, wharf, *berth_of(state, shipyard.footprint)), wharf);
}

void send_catch(const Rules& rules, State& state, Building& wharf) {
  const GoodId fish = *rules.buildings[wharf.type].produces;
  if (wharf.work->stock[fish] < rules.supply.load || wharf.work->hauler_out > 0 || !wharf.doors) {
    return;
  }
  add_stock(rules, state, wharf, fish, -rules.supply.load);
  send_carter(rules, state, wharf, fish, best_taker(rules, state, wharf.doors->exit, fish));
}

void land_catch(const Rules& rules, State& state, Walker& boat, Building& wharf) {
  if (boat.cargo) {
    // The wharf has room for one catch, besides that on its cart.
    if (wharf.work->stock[boat.cargo->good] > 0) {
      return stand_by(state, boat, rules.time.ticks_per_day);
    }
    add_stock(rules, state, wharf, boat.cargo->good, boat.cargo->units);
    boat.cargo.reset();
  }
  boat.leg = Leg::back;
  stand_by(state, boat, resting_ticks(rules, staffing_of(rules, wharf)));
}

void put_to_sea(const Rules& rules, State& state, Walker& boat, const Building& wharf) {
  if (body_of_water(state, boat.at) == 0) return sail_home(rules, state, boat, wharf);
  const FishingGround* ground = nearest_fish(rules, state, boat.at);
  if (!ground || wharf.work->workers == 0) return stand_by(state, boat, rules.time.ticks_per_day);
  set_out(rules, state, boat, Leg::out,
          *find_trip(state, Footing::afloat, boat.at, Destination::tile(ground->at)));
}

/// An empty hold marks a boat whose nets are out.
void work_the_nets(const Rules& rules, State& state, Walker& boat, const Building& wharf) {
  if (!boat.cargo) {
    boat.cargo = {*rules.buildings[wharf.type].produces, 0};
    return stand_by(state, boat, rules.fishing.days_fishing * rules.time.ticks_per_day);
  }
  std::vector<FishingGround>& grounds = state.region.fishing_grounds;
  const auto ground = std::ranges::find_if(
      grounds, [&](const FishingGround& one) { return one.at == boat.at && has_fish(rules, one); });
  if (ground != grounds.end()) {
    boat.cargo->units = rules.supply.load;
    state.tally.produced += rules.supply.load;
    if (!rules.fishing.endless) ++ground->caught;
    if (!has_fish(rules, *ground)) {
      announce(state, Tone::bad, Message("city-fished-out"), ground->at);
    }
  } else {
    boat.cargo.reset();
  }
  sail_home(rules, state, boat, wharf);
}

}  // namespace

bool has_fish(const Rules& rules, const FishingGround& ground) {
  return ground.caught < ground.loads.value_or(rules.fishing.ground_loads);
}

const FishingGround* nearest_fish(const Rules& rules, const State& state, Point from) {
  const FishingGround* nearest = nullptr;
  for (const FishingGround& ground : state.region.fishing_grounds) {
    if (!has_fish(rules, ground)) continue;
    if (body_of_water(state, ground.at) != body_of_water(state, from)) continue;
    if (!nearest || steps_between(ground.at, from) < steps_between(nearest->at, from)) {
      nearest = &ground;
    }
  }
  return nearest;
}

const Building* wharf_in_need(const State& state, const Building& shipyard) {
  for (const BuildingId id : all_of_role(state, Role::wharf)) {
    const Building& wharf = state.buildings[id];
    if (wharf.work->boat_out > 0) continue;
    const std::optional<Point> slip = berth_of(state, shipyard.footprint);
    const std::optional<Point> berth = berth_of(state, wharf.footprint);
    if (slip && berth && body_of_water(state, *slip) == body_of_water(state, *berth)) return &wharf;
  }
  return nullptr;
}

int resting_ticks(const Rules& rules, int staffing) {
  return divide_up((rules.fishing.rest_from - staffing) * rules.fishing.rest_percent, 100);
}

void give_boat(const Rules& rules, State& state, Building& wharf) {
  if (const std::optional<Point> berth = berth_of(state, wharf.footprint)) {
    stand_by(state, launch(rules, state, wharf, *berth), 1);
  }
}

void run_fisheries(const Rules& rules, State& state) {
  for (const BuildingId id : all_of_role(state, Role::shipyard)) {
    build_boat(rules, state, state.buildings[id]);
  }
  for (const BuildingId id : all_of_role(state, Role::wharf)) {
    send_catch(rules, state, state.buildings[id]);
  }
}

void end_fishing_leg(const Rules& rules, State& state, Walker& boat) {
  Building* wharf = home_of(state, boat);
  if (!wharf) return retire(state, boat);
  if (boat.on_the_move()) return sail_home(rules, state, boat, *wharf);
  if (boat.leg == Leg::out) return work_the_nets(rules, state, boat, *wharf);
  if (boat.leg == Leg::home) return land_catch(rules, state, boat, *wharf);
  put_to_sea(rules, state, boat, *wharf);
}

}  // namespace limes::city
