#include "city/government/emperor.hpp"

#include "city/government/finance.hpp"
#include "city/government/ratings.hpp"
#include "city/houses/migration.hpp"
#include "city/houses/residents.hpp"
#include "city/time/calendar.hpp"
#include "city/work/depots.hpp"

namespace limes::city {
namespace {

Message request_news(const Rules& rules, const Request& terms) {
  std::string_view id = "city-request-goods";
  if (terms.demand == Demand::money) id = "city-request-money";
  if (terms.demand == Demand::troops) id = "city-request-troops";
  Message news = Message(id).number("amount", terms.amount).number("months", terms.months_allowed);
  if (terms.good) return std::move(news).term("good", rules.goods[*terms.good].key);
  return news;
}

void sway_emperor(State& state, std::string_view news, int favour) {
  change_rating(state.ratings.favour, favour);
  announce(state, favour < 0 ? Tone::bad : Tone::good,
           Message(news).number("favour", magnitude(favour)));
}

void make_requests(const Rules& rules, State& state, int month) {
  const auto is_due = [&](const Request& terms) { return terms.month <= month; };
  for (Request terms : state.script.requests) {
    if (!is_due(terms)) continue;
    terms.month = month;
    state.career.requests.push_back({state.career.requests_made++, terms});
    announce(state, request_news(rules, terms));
  }
  std::erase_if(state.script.requests, is_due);
}

/// True when the request is done with.
bool follow_up(const Rules& rules, State& state, OpenRequest& request, int month) {
  if (request.arrives) {
    if (month < *request.arrives) return false;
    sway_emperor(state, "city-request-arrived", reward_for(rules, request));
    return true;
  }
  if (!request.late && month >= request.deadline()) {
    request.late = true;
    sway_emperor(state, "city-request-missed", rules.emperor.missed);
  }
  if (month < request.deadline() + rules.emperor.grace_months) return false;
  sway_emperor(state, "city-request-withdrawn", rules.emperor.withdrawn);
  return true;
}

void pass_milestones(State& state, int month) {
  const auto is_reached = [&](const Milestone& milestone) {
    return month >= milestone.month && population(state) >= milestone.population;
  };
  for (const Milestone& milestone : state.script.milestones) {
    if (!is_reached(milestone)) continue;
    sway_emperor(state, milestone.favour < 0 ? "city-emperor-displeased" : "city-emperor-pleased",
                 milestone.favour);
  }
  std::erase_if(state.script.milestones, is_reached);
}

void count_months_in_debt(const Rules& rules, State& state) {
  Career& career = state.career;
  if (career.disgrace == Disgrace::none || career.disgrace == Disgrace::disowned) return;
  career.months_in_debt = state.finance.treasury() < 0 ? career.months_in_debt + 1 : 0;
  if (career.months_in_debt < rules.emperor.debt_months) return;
  career.months_in_debt = 0;
  if (career.disgrace == Disgrace::warned) {
    career.disgrace = Disgrace::rebuked;
    return sway_emperor(state, "city-debt-long", rules.emperor.long_debt);
  }
  career.disgrace = Disgrace::disowned;
  state.ratings.favour = std::min(state.ratings.favour, rules.emperor.debtor_ceiling);
  announce(state, Tone::bad, Message("city-debt-endless"));
}

void forget_gifts(const EmperorRules& emperor, std::vector<int>& gifts, int month) {
  const auto is_old = [&](int sent) { return month - sent >= emperor.gift_memory; };
  if (!emperor.gifts_forgotten_together || std::ranges::all_of(gifts, is_old)) {
    std::erase_if(gifts, is_old);
  }
}

}  // namespace

void pay_salary(const Rules& rules, State& state) {
  if (!can_spend(rules, state)) return;
  Career& career = state.career;
  const int salary = rules.ranks[career.salary].salary;
  state.finance.this_year.salary += salary;
  career.savings = std::min(most_treasure, career.savings + salary);
}

int gift_cost(const Gift& gift, const Career& career) {
  return career.savings / gift.savings_divisor + gift.cost;
}

int gift_favour(const Gift& gift, const Career& career) {
  return band_value(gift.favour, count_of(career.gifts));
}

int means_for(const Rules& rules, const State& state, const Request& terms) {
  if (terms.demand == Demand::money) return std::max(0, state.finance.treasury());
  if (terms.demand == Demand::goods) return loads_in_warehouses(rules, state, *terms.good);
  return std::min(population(state), loads_in_warehouses(rules, state, rules.emperor.arms));
}

int reward_for(const Rules& rules, const OpenRequest& request) {
  return request.terms.reward / (request.late ? rules.emperor.late_divisor : 1);
}

void send_requested(const Rules& rules, State& state, OpenRequest& request) {
  const Request& terms = request.terms;
  if (terms.demand == Demand::money) {
    state.finance.this_year.requests += terms.amount;
  } else if (terms.demand == Demand::goods) {
    take_from_warehouses(rules, state, *terms.good, terms.amount);
  } else {
    take_from_warehouses(rules, state, rules.emperor.arms, terms.amount);
    conscript(rules, state, terms.amount);
  }
  state.annal.requests_met.push_back(terms);
  request.arrives =
      months_passed(rules, state) + state.random.between(1, rules.emperor.journey_months);
}

void notice_debt(const Rules& rules, State& state) {
  const Finance& finance = state.finance;
  if (state.career.disgrace != Disgrace::none || finance.times_rescued == 0 ||
      finance.treasury() >= 0) {
    return;
  }
  state.career.disgrace = Disgrace::warned;
  sway_emperor(state, "city-debt-again", rules.emperor.first_debt);
}

void hear_from_emperor(const Rules& rules, State& state) {
  const int month = months_passed(rules, state);
  std::vector<OpenRequest> still_open;
  for (OpenRequest& request : state.career.requests) {
    if (!follow_up(rules, state, request, month)) still_open.push_back(request);
  }
  state.career.requests = std::move(still_open);
  make_requests(rules, state, month);
  pass_milestones(state, month);
  count_months_in_debt(rules, state);
  forget_gifts(rules.emperor, state.career.gifts, month);
}

}  // namespace limes::city
