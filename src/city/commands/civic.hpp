#pragma once

#include "city/state/state.hpp"

/// The governor's dealings with the gods and the emperor.
namespace limes::city {

struct HoldFestival {
  GodId god;
  Id<Festival> size;
};
LIMES_FIELDS(HoldFestival, god, size)

/// Draws the salary of this rank, whatever the governor's own.
struct SetSalary {
  Id<Rank> rank;
};
LIMES_FIELDS(SetSalary, rank)

struct SendGift {
  Id<Gift> gift;
};
LIMES_FIELDS(SendGift, gift)

/// From the governor's savings to the treasury.
struct Donate {
  int denarii = 0;
};
LIMES_FIELDS(Donate, denarii)

struct SendRequested {
  int request = 0;  ///< Its serial.
};
LIMES_FIELDS(SendRequested, request)

Checked<int> check_one(const Rules& rules, const State& state, const HoldFestival& order);
Checked<int> check_one(const Rules& rules, const State& state, const SetSalary& order);
Checked<int> check_one(const Rules& rules, const State& state, const SendGift& order);
Checked<int> check_one(const Rules& rules, const State& state, const Donate& order);
Checked<int> check_one(const Rules& rules, const State& state, const SendRequested& order);

void apply_one(const Rules& rules, State& state, const HoldFestival& order);
void apply_one(const Rules& rules, State& state, const SetSalary& order);
void apply_one(const Rules& rules, State& state, const SendGift& order);
void apply_one(const Rules& rules, State& state, const Donate& order);
void apply_one(const Rules& rules, State& state, const SendRequested& order);

}  // namespace limes::city
