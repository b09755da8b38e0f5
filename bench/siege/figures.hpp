#pragma once

#include <stdexcept>

#include "siege/siege.hpp"

/// The siege's part of docs/figures.md. It runs in the project's root.
namespace limes::siege::bench {

// Each of these prints its figures, and says whether they meet their targets.
bool measure_field(const Rules& rules);
bool measure_threads(const Rules& rules);
bool measure_planner(const Rules& rules);
bool measure_balance(const Rules& rules);

SourceFile read_source(const std::string& path);
State scenario_named(const Rules& rules, const std::string& name);

/// The five of attack and the five of defence.
std::vector<std::string> ten_scenarios();

/// False, with nothing changed, when the command is refused.
bool obey(const Rules& rules, State& state, const Command& command);

Search searched(const Rules& rules, const State& state, const SearchOrder& order,
                const Parallel& parallel);

template <class T>
T or_throw(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().text);
  return std::move(*result);
}

}  // namespace limes::siege::bench
