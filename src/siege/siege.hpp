#pragma once

// The siege scale, as `game` sees it.

#include "siege/commands.hpp"
#include "siege/cycle/cycle.hpp"
#include "siege/planner/planner.hpp"
#include "siege/rules.hpp"
#include "siege/state/state.hpp"
#include "siege/text/scenario.hpp"
#include "siege/text/sketch.hpp"
#include "siege/view/queries.hpp"
#include "siege/view/report.hpp"
#include "siege/view/snapshot.hpp"
