#pragma once

// The city scale, as `game` sees it.

#include "city/commands/commands.hpp"
#include "city/government/finance.hpp"
#include "city/governor/governor.hpp"
#include "city/ground/landscape.hpp"
#include "city/ground/scenario.hpp"
#include "city/houses/residents.hpp"
#include "city/layout/defences.hpp"
#include "city/rules/rules.hpp"
#include "city/state/invariants.hpp"
#include "city/state/state.hpp"
#include "city/time/calendar.hpp"
#include "city/view/queries.hpp"
#include "city/view/snapshot.hpp"
#include "city/war/attacks.hpp"

namespace limes {

LIMES_DESCRIBED_ELSEWHERE(city::Rules)
LIMES_DESCRIBED_ELSEWHERE(city::State)
LIMES_DESCRIBED_ELSEWHERE(city::Command)
LIMES_DESCRIBED_ELSEWHERE(city::Snapshot)
LIMES_DESCRIBED_ELSEWHERE(city::Query)
LIMES_DESCRIBED_ELSEWHERE(city::Answer)

}  // namespace limes
