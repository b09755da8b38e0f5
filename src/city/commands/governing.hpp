#pragma once

#include "city/state/state.hpp"

/// G-GOV-1: who governs, and where he may not build.
namespace limes::city {

/// Hands the town to a governor, or changes his focus. He starts with the next month.
struct AppointGovernor {
  Id<Focus> focus;
};
LIMES_FIELDS(AppointGovernor, focus)

struct TakeOver {};
LIMES_FIELDS(TakeOver)

/// Keeps the governor off a block, or lets him back onto it.
struct ReserveGround {
  Point from;
  Point to;
  bool reserved = true;
};
LIMES_FIELDS(ReserveGround, from, to, reserved)

Checked<int> check_one(const Rules& rules, const State& state, const AppointGovernor& order);
Checked<int> check_one(const Rules& rules, const State& state, const TakeOver& order);
Checked<int> check_one(const Rules& rules, const State& state, const ReserveGround& order);

void apply_one(const Rules& rules, State& state, const AppointGovernor& order);
void apply_one(const Rules& rules, State& state, const TakeOver& order);
void apply_one(const Rules& rules, State& state, const ReserveGround& order);

}  // namespace limes::city
