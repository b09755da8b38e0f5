#pragma once

#include "empire/state/state.hpp"

/// E-DIP-3: how an AI weighs others and their deals.
namespace limes::empire {

struct Attitude {
  int treaties = 0;
  int common_enemy = 0;
  int breaches = 0;
  int war = 0;

  int total() const { return treaties + common_enemy + breaches + war; }
};

Attitude attitude_between(const Rules& rules, const State& state, PlayerId judge, PlayerId other);

/// For a legal deal: what one of its two sides receives, in gold, less the price that it sets on
/// what it gives. It accepts at 0 or more.
int margin_of(const Rules& rules, const State& state, PlayerId judge, PlayerId proposer,
              const Deal& deal);

}  // namespace limes::empire
