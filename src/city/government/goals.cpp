#include "city/government/goals.hpp"

#include "city/houses/residents.hpp"

namespace limes::city {
namespace {

bool reaches(int people, const Ratings& ratings, const Goals& goals) {
  const Ratings& asked = goals.ratings;
  return people >= goals.population && ratings.culture >= asked.culture &&
         ratings.prosperity >= asked.prosperity && ratings.peace >= asked.peace &&
         ratings.favour >= asked.favour;
}

}  // namespace

void judge_goals(const Rules& rules, State& state) {
  if (state.outcome) return;
  const Goals& goals = state.goals;
  const bool open_play = !goals.housing && reaches(0, {}, goals);
  const bool met =
      !open_play && reaches(population(state), state.ratings, goals) &&
      (!goals.housing || people_housed(state, goals.housing->level) >= goals.housing->people);
  const bool time_is_up = goals.years && state.tick / rules.time.ticks_per_year() >= *goals.years;
  if (met || (time_is_up && goals.survival)) {
    state.outcome = Outcome::won;
    announce(state, Tone::good, Message("city-won"));
  } else if (time_is_up) {
    state.outcome = Outcome::lost;
    announce(state, Tone::bad, Message("city-lost"));
  }
}

}  // namespace limes::city
