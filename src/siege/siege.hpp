#pragma once

// The siege scale, as `game` sees it.

#include "siege/commands.hpp"
#include "siege/cycle/cycle.hpp"
#include "siege/planner/planner.hpp"
#include "siege/planner/search.hpp"
#include "siege/rules.hpp"
#include "siege/state/state.hpp"
#include "siege/text/scenario.hpp"
#include "siege/text/sketch.hpp"
#include "siege/view/queries.hpp"
#include "siege/view/report.hpp"
#include "siege/view/snapshot.hpp"

namespace limes {

LIMES_DESCRIBED_ELSEWHERE(siege::Rules)
LIMES_DESCRIBED_ELSEWHERE(siege::State)
LIMES_DESCRIBED_ELSEWHERE(siege::Command)
LIMES_DESCRIBED_ELSEWHERE(siege::Snapshot)
LIMES_DESCRIBED_ELSEWHERE(siege::Query)
LIMES_DESCRIBED_ELSEWHERE(siege::Answer)
LIMES_DESCRIBED_ELSEWHERE(siege::Findings)

}  // namespace limes
