#include "city/commands/civic.hpp"
#include "city/government/emperor.hpp"
#include "city/government/ratings.hpp"
#include "city/houses/coverage.hpp"
#include "city/houses/residents.hpp"
#include "city/houses/sentiment.hpp"
#include "city/religion/festivals.hpp"
#include "city/religion/gods.hpp"
#include "city/time/calendar.hpp"
#include "city/view/advice.hpp"
#include "city/view/reports.hpp"

namespace limes::city {
namespace {

std::optional<Message> refusal_in(const Checked<int>& checked) {
  return checked ? std::nullopt : std::optional{checked.error()};
}

GodView god_view(const Rules& rules, const State& state, GodId god, const Regard& regard) {
  const Temper& temper = state.religion.gods[god];
  GodView view{.god = god, .temper = temper, .target = regard.target(), .temples = regard.temples};
  for (const TypeId type : state.caches.providers[rules.gods[god].service]) {
    view.working += working_buildings(state, type);
  }
  view.factors = {{Message("city-factor-god-coverage"), regard.coverage},
                  {Message("city-factor-festival").number("months", temper.months_since_festival),
                   regard.festivals}};
  if (regard.jealousy != 0) {
    view.factors.push_back(
        {Message(regard.jealousy > 0 ? "city-factor-most-temples" : "city-factor-fewest-temples"),
         regard.jealousy});
  }
  const int forgiven = view.target - regard.coverage - regard.festivals - regard.jealousy;
  if (forgiven > 0 && regard.floor > 0) {
    view.factors.push_back({Message("city-factor-forbearance"), forgiven});
  }
  return view;
}

void advise_on_god(const Rules& rules, const GodView& view, const Regard& regard,
                   std::vector<Warning>& advice) {
  const auto say = [&](std::string_view message) {
    advice.push_back({Message(message).term("god", rules.gods[view.god].key)});
  };
  if (view.temper.wrath > 0) say("city-advice-wrath");
  if (view.target >= rules.religion.content_mood) return;
  if (view.working < view.temples) {
    say("city-advice-staff-temples");
  } else {
    say(regard.jealousy < 0 ? "city-advice-fewest-temples" : "city-advice-more-temples");
  }
  if (regard.festivals < 0) say("city-advice-festival");
}

RequestView request_view(const Rules& rules, const State& state, const OpenRequest& request) {
  const int due = request.deadline() + (request.late ? rules.emperor.grace_months : 0);
  RequestView view{.serial = request.serial,
                   .terms = request.terms,
                   .has = means_for(rules, state, request.terms),
                   .months_left = request.arrives.value_or(due) - months_passed(rules, state),
                   .reward = reward_for(rules, request),
                   .late = request.late,
                   .sent = request.arrives.has_value()};
  view.refusal = refusal_in(check_one(rules, state, SendRequested{request.serial}));
  return view;
}

std::vector<Warning> advice_on_favour(const Rules& rules, const State& state) {
  std::vector<Warning> advice;
  const Career& career = state.career;
  for (const OpenRequest& request : career.requests) {
    if (request.arrives) continue;
    const bool ready = means_for(rules, state, request.terms) >= request.terms.amount;
    advice.push_back({Message(ready ? "city-advice-send-request" : "city-advice-gather-request")
                          .number("favour", reward_for(rules, request))});
  }
  if (state.finance.treasury() <= 0) advice.push_back({Message("city-advice-in-debt")});
  if (career.salary > state.script.rank) advice.push_back({Message("city-advice-high-salary")});
  if (state.ratings.favour == 100) return advice;
  if (career.salary == state.script.rank && career.salary.value > 0) {
    advice.push_back({Message("city-advice-modest-salary")});
  }
  const bool can_give = std::ranges::any_of(rules.gifts, [&](const Gift& gift) {
    return gift_cost(gift, career) <= career.savings && gift_favour(gift, career) > 0;
  });
  advice.push_back({Message(can_give ? "city-advice-gift" : "city-advice-save-for-gift")});
  return advice;
}

std::vector<Warning> advice_on_culture(const Rules& rules, const State& state) {
  std::vector<Warning> advice;
  if (population(state) > 0 && temple_coverage(rules, state) < 100) {
    advice.push_back({Message("city-advice-culture-temples")});
  }
  advise_on_coverage(rules, state, std::nullopt, advice);
  return advice;
}

std::vector<Warning> advice_on_prosperity(const RatingView& view) {
  std::vector<Warning> advice;
  if (view.value == 100) return advice;
  if (*view.ceiling < std::max(view.goal, view.value + 1)) {
    advice.push_back({Message("city-advice-finer-houses").number("ceiling", *view.ceiling)});
  }
  advice.push_back({Message("city-advice-prosper")});
  return advice;
}

std::vector<Warning> advice_on_peace(const Rules& rules, const State& state) {
  std::vector<Warning> advice;
  Tell restless;
  for (const Building& home : state.buildings) {
    if (home.inhabited() && home.house->sentiment < rules.crime.content_from) restless.add(home);
  }
  advise(advice, restless, Message("city-advice-restless"));
  if (state.ruins_this_year > 0) advice.push_back({Message("city-advice-defend")});
  if (advice.empty() && state.ratings.peace < 100) {
    advice.push_back({Message("city-advice-keep-calm")});
  }
  return advice;
}

}  // namespace

ReligionReport religion_report(const Rules& rules, const State& state) {
  ReligionReport report{.festival = state.religion.festival};
  const ById<God, Regard> regards = regards_of(rules, state);
  for (const GodId god : rules.gods.ids()) {
    report.gods.push_back(god_view(rules, state, god, regards[god]));
    advise_on_god(rules, report.gods.back(), regards[god], report.advice);
  }
  if (report.advice.empty()) report.advice.push_back({Message("city-advice-blessings")});
  for (const Id<Festival> size : rules.festivals.ids()) {
    const Festival& festival = rules.festivals[size];
    report.offers.push_back({.size = size,
                             .cost = festival_cost(festival, population(state)),
                             .wine = festival_wine(festival, population(state)),
                             .months = festival.months,
                             .gain = festival_gain(festival, state.religion, festival.months)});
    report.offers.back().refusal =
        refusal_in(check_one(rules, state, HoldFestival{GodId{0}, size}));
  }
  return report;
}

EmperorReport emperor_report(const Rules& rules, const State& state) {
  const Career& career = state.career;
  EmperorReport report{.favour = state.ratings.favour,
                       .rank = state.script.rank,
                       .salary = career.salary,
                       .savings = career.savings,
                       .advice = advice_on_favour(rules, state)};
  for (const Id<Gift> id : rules.gifts.ids()) {
    const Gift& gift = rules.gifts[id];
    report.gifts.push_back({id, gift_cost(gift, career), gift_favour(gift, career),
                            refusal_in(check_one(rules, state, SendGift{id}))});
  }
  for (const OpenRequest& request : career.requests) {
    report.requests.push_back(request_view(rules, state, request));
  }
  return report;
}

RatingsReport ratings_report(const Rules& rules, const State& state) {
  const Ratings& now = state.ratings;
  const Ratings& goal = state.goals.ratings;
  const int unpaid_years = state.finance.treasury() > 0 ? 0 : state.finance.unpaid_years + 1;
  RatingsReport report;
  report.culture = {now.culture, goal.culture, culture_factors(rules, state)};
  report.culture.advice = advice_on_culture(rules, state);
  report.prosperity = {now.prosperity, goal.prosperity,
                       prosperity_factors(rules, state, unpaid_years),
                       prosperity_ceiling(rules, state)};
  report.prosperity.advice = advice_on_prosperity(report.prosperity);
  report.peace = {now.peace, goal.peace, peace_factors(rules, state)};
  report.peace.advice = advice_on_peace(rules, state);
  report.favour = {now.favour, goal.favour, favour_factors(rules, state, unpaid_years)};
  report.favour.advice = advice_on_favour(rules, state);
  return report;
}

}  // namespace limes::city
