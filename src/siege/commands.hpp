#pragma once

#include <variant>

#include "base/message.hpp"
#include "siege/state/state.hpp"

namespace limes::siege {

/// Lets time pass. It stops early when the siege ends.
struct RunCycles {
  int cycles = 1;
};
LIMES_FIELDS(RunCycles, cycles)

/// Goes back to before the first cycle, to watch the same siege again.
struct Rewind {};
BOOST_DESCRIBE_STRUCT(Rewind, (), ())

using Command = std::variant<RunCycles, Rewind>;

Checked<> check(const Rules& rules, const State& state, const Command& command);
void apply(const Rules& rules, State& state, const Command& command);

}  // namespace limes::siege
