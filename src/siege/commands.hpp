#pragma once

#include <variant>

#include "base/message.hpp"
#include "siege/design/edits.hpp"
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

/// What an edit would do, by the same code that does it.
struct Preview {
  std::vector<Point> cells;    ///< Those that it would change.
  std::vector<Point> blocked;  ///< Those that it would pass over.
  int count = 0;               ///< Of the works and troops that it would change.
  int cost = 0;                ///< Less than 0 for a refund.
  std::optional<Message> refusal;
  std::optional<Message> obstacle;  ///< Why the first blocked cell is so.
};
LIMES_FIELDS(Preview, cells, blocked, count, cost, refusal, obstacle)

Preview preview_of(const Rules& rules, const State& state, const Command& command);

/// Makes an edit on a battle that has not begun, and says what it did. A refused one does nothing.
Preview edit_battle(const Rules& rules, const Terms& terms, Battle& battle, const Command& edit);

}  // namespace limes::siege
