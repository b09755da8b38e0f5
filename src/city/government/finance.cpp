#include "city/government/finance.hpp"

#include "city/government/ratings.hpp"
#include "city/houses/residents.hpp"
#include "city/time/calendar.hpp"
#include "city/work/labour.hpp"

namespace limes::city {

void grant(State& state, int denarii) {
  state.finance.this_year.grants += denarii;
}

bool can_spend(const Rules& rules, const State& state) {
  return state.finance.treasury() > rules.finance.debt_limit;
}

int at_difficulty(const Rules& rules, const State& state, int sum) {
  return scaled(sum, rules.difficulties[state.difficulty].money_percent, 100);
}

void rescue_if_bankrupt(const Rules& rules, State& state) {
  const FinanceRules& terms = rules.finance;
  Finance& finance = state.finance;
  if (finance.treasury() > terms.rescue_at || finance.rescue_sum == 0) return;
  if (finance.times_rescued < terms.rescue_grants) {
    finance.this_year.rescues += finance.rescue_sum;
    change_rating(state.ratings.prosperity, rules.ratings.prosperity.rescue);
    announce(state, Tone::bad, Message("city-rescued").number("sum", finance.rescue_sum));
  } else if (terms.endless_loans ||
             finance.times_rescued < terms.rescue_grants + terms.rescue_loans) {
    finance.this_year.borrowed += finance.rescue_sum;
    finance.loan = std::min(most_debt, finance.loan + finance.rescue_sum);
    announce(state, Tone::bad, Message("city-lent").number("sum", finance.rescue_sum));
  } else {
    return;
  }
  ++finance.times_rescued;
}

int monthly_wages(const Rules& rules, const State& state) {
  return scaled(employed(state), state.finance.wage, 10) / rules.time.months_per_year;
}

void pay_wages(const Rules& rules, State& state) {
  Finance& finance = state.finance;
  finance.this_year.wages += monthly_wages(rules, state);
  finance.wage_sum += finance.wage;
}

void pay_interest(const Rules& rules, State& state) {
  Finance& finance = state.finance;
  const int debt = std::min(most_debt, std::max(0, -finance.treasury()) + finance.loan);
  finance.this_year.interest +=
      scaled(debt, rules.finance.interest_percent, 100) / rules.time.months_per_year;
}

int monthly_tax(const Rules& rules, const State& state, const House& house) {
  const int multiplier = at_difficulty(rules, state, rules.houses[house.level].tax_multiplier);
  return count_of(house.residents) * multiplier * state.finance.tax_rate;
}

void accrue_taxes(const Rules& rules, State& state) {
  const int day = today(rules, state);
  const bool by_register = rules.finance.taxes_by_register;
  for (const BuildingId id : state.caches.houses) {
    House& house = *state.buildings[id].house;
    if (by_register && house.registered_until <= day) continue;
    house.tax_owed += monthly_tax(rules, state, house);
    if (by_register) collect_tax(state, house);
  }
}

void collect_tax(State& state, House& house) {
  Finance& finance = state.finance;
  finance.tax_carried += std::exchange(house.tax_owed, 0);
  finance.this_year.taxes += finance.tax_carried / tax_parts;
  finance.tax_carried %= tax_parts;
}

int tribute_due(const FinanceRules& rules, int profit, int people) {
  if (profit <= 0) return band_value(rules.least_tribute_at_a_loss, people);
  return std::max(scaled(profit, rules.tribute_percent, 100),
                  band_value(rules.least_tribute, people));
}

void pay_tribute(const Rules& rules, State& state) {
  Finance& finance = state.finance;
  Ledger& ledger = finance.this_year;
  if (finance.treasury() <= 0) {
    ++finance.unpaid_years;
    announce(state, Tone::bad, Message("city-tribute-unpaid"));
    return;
  }
  finance.unpaid_years = 0;
  ledger.tribute = tribute_due(rules.finance, ledger.profit(), population(state));
  if (ledger.tribute > 0) {
    announce(state, Message("city-tribute-paid").number("sum", ledger.tribute));
  }

  // G-REPORT-2: nothing that was given or is still owed may come back as yield.
  const int earned = ledger.profit() - ledger.rescues - ledger.donations;
  if (earned <= 0 || finance.loan > 0) return;
  ledger.tribute_from_profit =
      std::min(earned, tribute_due(rules.finance, earned, population(state)));
}

void repay_loan(State& state) {
  Finance& finance = state.finance;
  const int sum = std::clamp(finance.treasury(), 0, finance.loan);
  finance.this_year.repaid += sum;
  finance.loan -= sum;
}

void lapse_taxes(State& state) {
  for (Building& building : state.buildings) {
    if (building.house) building.house->tax_owed = 0;
  }
}

void close_books(State& state) {
  Finance& finance = state.finance;
  finance.last_year = finance.this_year;
  finance.this_year = {.opening = std::clamp(finance.treasury(), -most_treasure, most_treasure)};
  finance.wage_sum = 0;
}

}  // namespace limes::city
