#pragma once

#include "city/ground/scenario.hpp"
#include "import/caesar3/town/sources.hpp"

namespace limes::import::caesar3 {

/// The terms of play, with only those events that are still to come.
Result<city::Scenario> scenario_of(const city::Rules& rules, const Sources& sources,
                                   Report& report);

/// Its month is left for the caller to set.
city::Request request_of(const city::Rules& rules, const RequestRecord& record);

}  // namespace limes::import::caesar3
