#include "city/commands/civic.hpp"

#include "city/government/emperor.hpp"
#include "city/government/finance.hpp"
#include "city/government/ratings.hpp"
#include "city/houses/residents.hpp"
#include "city/religion/festivals.hpp"
#include "city/time/calendar.hpp"
#include "city/work/depots.hpp"

namespace limes::city {

Checked<int> check_one(const Rules& rules, const State& state, const HoldFestival& order) {
  if (!rules.gods.contains(order.god) || !rules.festivals.contains(order.size)) {
    return refuse("city-unknown-festival");
  }
  if (state.religion.festival) return refuse("city-festival-pending");
  if (!can_spend(rules, state)) return refuse("city-no-credit");
  const Festival& festival = rules.festivals[order.size];
  const int wine = festival_wine(festival, population(state));
  if (loads_in_warehouses(rules, state, rules.religion.festival_wine) < wine) {
    return refuse(Message("city-festival-needs-wine").number("loads", wine));
  }
  return festival_cost(festival, population(state));
}

void apply_one(const Rules& rules, State& state, const HoldFestival& order) {
  const Festival& festival = rules.festivals[order.size];
  state.finance.this_year.festivals += festival_cost(festival, population(state));
  take_from_warehouses(rules, state, rules.religion.festival_wine,
                       festival_wine(festival, population(state)));
  state.religion.festival = {order.god, order.size, festival.months};
}

Checked<int> check_one(const Rules& rules, const State& /*state*/, const SetSalary& order) {
  if (!rules.ranks.contains(order.rank)) return refuse("city-unknown-rank");
  return 0;
}

void apply_one(const Rules& /*rules*/, State& state, const SetSalary& order) {
  state.career.salary = order.rank;
}

Checked<int> check_one(const Rules& rules, const State& state, const SendGift& order) {
  if (!rules.gifts.contains(order.gift)) return refuse("city-unknown-gift");
  const int cost = gift_cost(rules.gifts[order.gift], state.career);
  if (cost > state.career.savings) return refuse(Message("city-savings-short").number("sum", cost));
  return cost;
}

void apply_one(const Rules& rules, State& state, const SendGift& order) {
  const Gift& gift = rules.gifts[order.gift];
  Career& career = state.career;
  change_rating(state.ratings.favour, gift_favour(gift, career));
  career.savings -= gift_cost(gift, career);
  career.gifts.push_back(months_passed(rules, state));
}

Checked<int> check_one(const Rules& /*rules*/, const State& state, const Donate& order) {
  if (order.denarii < 1) return refuse("city-nothing-donated");
  if (order.denarii > state.career.savings) {
    return refuse(Message("city-savings-short").number("sum", order.denarii));
  }
  return order.denarii;
}

void apply_one(const Rules& /*rules*/, State& state, const Donate& order) {
  state.career.savings -= order.denarii;
  state.finance.this_year.donations += order.denarii;
}

Checked<int> check_one(const Rules& rules, const State& state, const SendRequested& order) {
  const std::vector<OpenRequest>& requests = state.career.requests;
  const auto request = std::ranges::find(requests, order.request, &OpenRequest::serial);
  if (request == requests.end() || request->arrives) return refuse("city-unknown-request");
  const Request& terms = request->terms;
  const int has = means_for(rules, state, terms);
  if (has < terms.amount) {
    return refuse(Message("city-request-short").number("has", has).number("needs", terms.amount));
  }
  return terms.demand == Demand::money ? terms.amount : 0;
}

void apply_one(const Rules& rules, State& state, const SendRequested& order) {
  send_requested(rules, state,
                 *std::ranges::find(state.career.requests, order.request, &OpenRequest::serial));
}

}  // namespace limes::city
