#pragma once

#include "city/state/state.hpp"

namespace limes::city {

/// C-FAV-1.
void pay_salary(const Rules& rules, State& state);

/// C-FAV-2.
int gift_cost(const Gift& gift, const Career& career);
int gift_favour(const Gift& gift, const Career& career);

/// C-FAV-3: how much the town has of what is asked for.
int means_for(const Rules& rules, const State& state, const Request& terms);
int reward_for(const Rules& rules, const OpenRequest& request);

/// The town must have the means.
void send_requested(const Rules& rules, State& state, OpenRequest& request);

/// C-FIN-5, each day.
void notice_debt(const Rules& rules, State& state);

/// A month's end in Rome: requests, milestones, long debts, and gifts forgotten.
void hear_from_emperor(const Rules& rules, State& state);

}  // namespace limes::city
