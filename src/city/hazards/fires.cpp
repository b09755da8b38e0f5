#include "city/hazards/fires.hpp"

#include "city/hazards/risks.hpp"
#include "city/layout/demolition.hpp"
#include "city/layout/layout.hpp"
#include "city/time/calendar.hpp"
#include "city/walkers/walking.hpp"

namespace limes::city {
namespace {

void spark(const Rules& rules, State& state, Point from) {
  for (const int veer : {0, -1, 1}) {
    const Point downwind = compass[wrapped(state.wind + veer, count_of(compass))];
    const Building* neighbour = state.building_at(from + downwind);
    if (neighbour && at_risk(rules, *neighbour)) return burn(rules, state, neighbour->id);
  }
}

void put_out(const Rules& rules, State& state, Point at) {
  std::erase_if(state.fires, [&](const Fire& fire) { return fire.at == at; });
  set_lot(rules, state, at, {.cover = Cover::rubble});
}

}  // namespace

void turn_wind(State& state) {
  state.wind = state.random.below(count_of(compass));
}

void run_fires(const Rules& rules, State& state) {
  if (state.fires.empty()) return;
  const int day = today(rules, state);
  const bool sparks_fly = day % rules.hazards.days_between_sparks.in(state.climate) == 0;
  const std::vector<Fire> burning = state.fires;
  for (const Fire& fire : burning) {
    if (day >= fire.until_day) {
      put_out(rules, state, fire.at);
    } else if (sparks_fly && fire.spreads && state.random.chance(1, rules.hazards.spark_odds)) {
      spark(rules, state, fire.at);
    }
  }
  settle_layout(rules, state);
}

bool go_to_fire(const Rules& rules, State& state, Walker& prefect) {
  prefect.fire.reset();
  std::vector<Point> calls;
  for (const Fire& fire : state.fires) {
    const auto goes_there = [&](const Walker& other) { return other.fire == fire.at; };
    if (steps_between(fire.at, prefect.at) > rules.hazards.call_range) continue;
    if (std::ranges::none_of(state.walkers, goes_there)) calls.push_back(fire.at);
  }
  std::ranges::stable_sort(calls, {}, [&](Point at) { return steps_between(at, prefect.at); });
  for (const Point at : calls) {
    auto trip = find_trip(state, Footing::open, prefect.at, Destination::side_of(Rect::cell(at)));
    if (!trip) continue;
    prefect.task = Task::douse;
    prefect.fire = at;
    set_out(rules, state, prefect, Leg::out, std::move(*trip));
    return true;
  }
  return false;
}

void fight_fire(const Rules& rules, State& state, Walker& prefect) {
  const bool at_the_fire =
      !prefect.on_the_move() && prefect.fire && state.lots[*prefect.fire].cover == Cover::fire;
  if (at_the_fire && prefect.leg == Leg::out) {
    prefect.leg = Leg::back;
    return stand_by(state, prefect, rules.time.ticks_per_day);
  }
  if (at_the_fire) {
    put_out(rules, state, *prefect.fire);
    settle_layout(rules, state);
  }
  if (go_to_fire(rules, state, prefect)) return;
  prefect.task = Task::patrol;
  go_home(rules, state, prefect);
}

}  // namespace limes::city
