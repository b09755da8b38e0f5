#pragma once

// All that the empire offers to the rest of the program.

#include "empire/ai/ai.hpp"
#include "empire/borders/trace.hpp"
#include "empire/commands/commands.hpp"
#include "empire/turn/standing.hpp"
#include "empire/turn/turn.hpp"
#include "empire/turn/undo.hpp"
#include "empire/units/assault.hpp"
#include "empire/view/queries.hpp"
#include "empire/view/snapshot.hpp"
#include "empire/view/view.hpp"
#include "empire/world/start.hpp"

namespace limes {

LIMES_DESCRIBED_ELSEWHERE(empire::Rules)
LIMES_DESCRIBED_ELSEWHERE(empire::State)
LIMES_DESCRIBED_ELSEWHERE(empire::Command)
LIMES_DESCRIBED_ELSEWHERE(empire::Snapshot)
LIMES_DESCRIBED_ELSEWHERE(empire::Query)
LIMES_DESCRIBED_ELSEWHERE(empire::Answer)

}  // namespace limes
