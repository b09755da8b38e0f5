#include "city/time/calendar.hpp"

#include "city/government/emperor.hpp"
#include "city/government/finance.hpp"
#include "city/government/goals.hpp"
#include "city/government/ratings.hpp"
#include "city/governor/governor.hpp"
#include "city/hazards/acts.hpp"
#include "city/hazards/crime.hpp"
#include "city/hazards/fires.hpp"
#include "city/hazards/plague.hpp"
#include "city/hazards/risks.hpp"
#include "city/hazards/wildlife.hpp"
#include "city/houses/levels.hpp"
#include "city/houses/migration.hpp"
#include "city/houses/residents.hpp"
#include "city/houses/sentiment.hpp"
#include "city/houses/welfare.hpp"
#include "city/layout/water.hpp"
#include "city/religion/festivals.hpp"
#include "city/religion/gods.hpp"
#include "city/trade/deals.hpp"
#include "city/trade/traders.hpp"
#include "city/walkers/patrols.hpp"
#include "city/walkers/walking.hpp"
#include "city/war/attacks.hpp"
#include "city/war/recruits.hpp"
#include "city/work/fishing.hpp"
#include "city/work/labour.hpp"
#include "city/work/markets.hpp"
#include "city/work/production.hpp"
#include "city/work/stores.hpp"

namespace limes::city {
namespace {

/// C-TIME-2: the day. Road access, service stocks and desirability need no job of their own, since
/// they are kept up to date where they change.
void run_job(const Rules& rules, State& state, int tick_of_day) {
  switch (tick_of_day) {
    case 0: return run_gods(rules, state);
    case 1:
      notice_debt(rules, state);
      rescue_if_bankrupt(rules, state);
      return run_threats(rules, state);
    case 2: return abandon_stranded_houses(rules, state);
    case 3: return decay_access(state);
    case 4:
      produce(rules, state);
      run_fisheries(rules, state);
      return run_barracks(rules, state);
    case 5: evict_overcrowded(rules, state); return migrate(rules, state);
    case 6: return assign_workers(rules, state);
    case 7: return run_fountains(rules, state);
    case 8:
      dispatch_patrols(rules, state);
      dispatch_buyers(rules, state);
      return dispatch_stores(rules, state);
    case 9: return run_trade(rules, state);
    case 13: develop_houses(rules, state); return use_wares(rules, state);
    case 14: run_fires(rules, state); return run_risks(rules, state);
    case 15: return run_crime(rules, state);
    case 16: return update_sentiment(rules, state);
    case 17: return release_herds(state);
    case 24: return sweep_walkers(state);
    default: return;
  }
}

void end_year(const Rules& rules, State& state) {
  renew_generations(rules, state);
  pay_tribute(rules, state);
  repay_loan(state);
  lapse_taxes(state);
  reset_quotas(state);
  rate_favour(rules, state);
  rate_prosperity(rules, state);
  rate_peace(rules, state);
  close_books(state);
  state.last_annal = std::exchange(state.annal, {});
  turn_wind(state);
}

/// C-TIME-3.
void end_month(const Rules& rules, State& state) {
  update_health(rules, state);
  risk_plague(rules, state);
  draw_random_event(rules, state);
  pay_wages(rules, state);
  pay_interest(rules, state);
  pay_salary(rules, state);
  eat_meals(rules, state);
  run_invasions(rules, state);
  shift_terms(rules, state);
  hear_from_emperor(rules, state);
  rate_culture(rules, state);
  if (state.tick % rules.time.ticks_per_year() == 0) end_year(rules, state);
  judge_goals(rules, state);
  record_month(rules, state);
  accrue_taxes(rules, state);
  count_down_festival(rules, state);
}

/// With nothing in it that lives, works, wears or burns, a town's days hold no work at all.
bool is_dormant(const Rules& rules, const State& state) {
  const auto is_inert = [&](const Building& building) {
    return !building.house && !building.work && !at_risk(rules, building);
  };
  return state.walkers.empty() && state.fires.empty() && state.script.herds.empty() &&
         state.finance.treasury() > 0 && std::ranges::all_of(state.buildings, is_inert);
}

}  // namespace

Date date_of(const Rules& rules, const State& state) {
  const TimeRules& time = rules.time;
  const int months = state.tick / time.ticks_per_month();
  return {state.start_year + months / time.months_per_year, months % time.months_per_year,
          today(rules, state) % time.days_per_month};
}

int ticks_left_in_year(const Rules& rules, const State& state) {
  return rules.time.ticks_per_year() - state.tick % rules.time.ticks_per_year();
}

void pass_time(const Rules& rules, State& state, int ticks) {
  const int month = rules.time.ticks_per_month();
  const int end = state.tick + ticks;
  while (state.tick < end && !pending_attack(state)) {
    if (state.tick % month == 0) govern(rules, state);
    if (is_dormant(rules, state)) {
      state.tick = std::min(end, (state.tick / month + 1) * month);
    } else {
      run_job(rules, state, state.tick % rules.time.ticks_per_day);
      move_walkers(rules, state);
      ++state.tick;
    }
    if (state.tick % month == 0) end_month(rules, state);
  }
}

}  // namespace limes::city
