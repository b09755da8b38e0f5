#pragma once

#include <variant>

#include "base/message.hpp"
#include "siege/design/edits.hpp"
#include "siege/design/preview.hpp"
#include "siege/state/state.hpp"

namespace limes::siege {

/// Lets time pass. It stops early when the siege ends.
struct RunCycles {
  int cycles = 1;
};
LIMES_FIELDS(RunCycles, cycles)

/// Goes back to before the first cycle, to watch the same siege again or to change it.
struct Rewind {};
BOOST_DESCRIBE_STRUCT(Rewind, (), ())

/// Goes back or forward to the end of a cycle, or to the end of the siege if that is sooner.
struct Seek {
  int cycle = 0;
};
LIMES_FIELDS(Seek, cycle)

using Command =
    std::variant<RunCycles, Rewind, Seek, Build, Demolish, PlaceTroops, RemoveTroops, SetDelay,
                 SetSally, AimEngines, SetRetreat, ClearSide, Paste, AutoPlace, AdoptPlan>;

/// The side whose castle or army it changes. None for one that only moves the time.
std::optional<Side> side_edited(const Command& command);

Checked<> check(const Rules& rules, const State& state, const Command& command);
void apply(const Rules& rules, State& state, const Command& command);

Preview preview_of(const Rules& rules, const State& state, const Command& command);

/// Makes an edit on a battle that has not begun, and says what it did. A refused one does nothing.
Preview edit_battle(const Rules& rules, const Terms& terms, Battle& battle, const Command& edit);

}  // namespace limes::siege
