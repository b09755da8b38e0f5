#pragma once

#include "../or_throw.hpp"
#include "siege/siege.hpp"
#include "support/disk.hpp"

/// The siege's part of docs/figures.md. It runs in the project's root.
namespace limes::siege::bench {

using limes::bench::or_throw;

// Each of these prints its figures, and says whether they meet their targets.
bool measure_field(const Rules& rules);
bool measure_threads(const Rules& rules);
bool measure_planner(const Rules& rules);
bool measure_balance(const Rules& rules);

State scenario_named(const Rules& rules, const std::string& name);

/// The five of attack and the five of defence.
std::vector<std::string> ten_scenarios();

/// False, with nothing changed, when the command is refused.
bool obey(const Rules& rules, State& state, const Command& command);

Search searched(const Rules& rules, const State& state, const SearchOrder& order,
                const Parallel& parallel);

}  // namespace limes::siege::bench
