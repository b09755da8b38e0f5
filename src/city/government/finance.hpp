#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// A house keeps its tax in these parts of a denarius, so that no fraction is lost (C-TAX-1).
inline constexpr int tax_parts = 200;

/// Debt and wealth stop growing here, so that centuries of interest cannot overflow.
inline constexpr int most_debt = 1'000'000;
inline constexpr int most_treasure = 100'000'000;

/// Money from outside, which is not profit.
void grant(State& state, int denarii);

/// C-FIN-1.
bool can_spend(const Rules& rules, const State& state);

/// A sum as the town's difficulty scales it.
int at_difficulty(const Rules& rules, const State& state, int sum);

int monthly_wages(const Rules& rules, const State& state);

/// C-TAX-1, in parts of a denarius.
int monthly_tax(const Rules& rules, const State& state, const House& house);

/// C-TRIB-2.
int tribute_due(const FinanceRules& rules, int profit, int people);

void rescue_if_bankrupt(const Rules& rules, State& state);
void pay_wages(const Rules& rules, State& state);
void pay_interest(const Rules& rules, State& state);
void accrue_taxes(const Rules& rules, State& state);
void collect_tax(State& state, House& house);
void pay_tribute(const Rules& rules, State& state);
void repay_loan(State& state);
void lapse_taxes(State& state);
void close_books(State& state);

}  // namespace limes::city
