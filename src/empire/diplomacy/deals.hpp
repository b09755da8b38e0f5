#pragma once

#include "empire/state/state.hpp"

/// E-DIP-2.
namespace limes::empire {

/// All that one contact could give another, as far as one of them can tell.
/// A GoldTerm or PaymentTerm holds the most.
std::vector<Term> terms_on_offer(const Rules& rules, const State& state, PlayerId giver,
                                 PlayerId taker, PlayerId asker);

/// Whether the whole deal could be carried out now, leaving aside whether it is wanted.
Checked<> check_deal(const Rules& rules, const State& state, PlayerId proposer, const Deal& deal);

void execute_deal(const Rules& rules, State& state, PlayerId proposer, const Deal& deal);

}  // namespace limes::empire
