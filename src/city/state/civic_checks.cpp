#include "city/state/civic_checks.hpp"

#include "city/government/finance.hpp"
#include "city/rules/bounds.hpp"
#include "city/time/calendar.hpp"

namespace limes::city {
namespace {

constexpr int most_people_asked = 10'000'000;

void check_request(const Request& request, Faults& faults) {
  // One that was made before the start may be open already.
  faults.within(request.month, -last_tick, last_tick);
  faults.within(request.months_allowed, 0, 12'000);
  faults.within(request.amount, 1, most_money);
  faults.within(request.reward, 0, 100);
  faults.expect(request.good.has_value() == (request.demand == Demand::goods), request.demand,
                "goes with a good exactly when it is \"goods\"");
}

void check_script(const Script& script, Rect bounds, Faults& faults) {
  for (const Request& request : script.requests) check_request(request, faults);
  for (const Milestone& milestone : script.milestones) {
    faults.each_within(0, last_tick, milestone.month, milestone.population);
    faults.within(milestone.favour, -100, 100);
  }
  for (const Herd& herd : script.herds) {
    faults.expect(bounds.contains(herd.at), herd.at, "is off the map");
    faults.within(herd.size, 1, 50);
  }
  if (script.uprising) faults.within(*script.uprising, 0, 100);
}

}  // namespace

void check_civic_state(const State& state, Faults& faults) {
  check_script(state.script, state.bounds(), faults);

  faults.within(state.goals.population, 0, most_people_asked);
  faults.each_within(0, last_tick, state.harvest.blessed_until, state.harvest.blighted_until);

  const Religion& religion = state.religion;
  for (const Temper& temper : religion.gods) {
    faults.each_within(0, 100, temper.mood, temper.wrath);
    faults.within(temper.months_since_festival, 0, last_tick);
  }
  if (religion.festival) faults.within(religion.festival->months_left, 0, 1000);
  faults.each_within(0, 1000, religion.cooldowns[0], religion.cooldowns[1], religion.rebels,
                     religion.doomed_invaders);

  const Career& career = state.career;
  faults.within(career.savings, 0, most_treasure);
  for (const int& month : career.gifts) faults.within(month, -last_tick, last_tick);
  for (const OpenRequest& request : career.requests) {
    check_request(request.terms, faults);
    if (request.arrives) faults.within(*request.arrives, 0, last_tick);
  }
  const Unrest& unrest = state.unrest;
  faults.each_within(0, last_tick, career.requests_made, career.months_in_debt, unrest.protests,
                     unrest.thefts, unrest.riots);
}

}  // namespace limes::city
