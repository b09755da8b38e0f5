#pragma once

#include "city/rules/rules.hpp"
#include "city/state/region.hpp"
#include "import/caesar3/town/calendar.hpp"

namespace limes::import::caesar3 {

/// Trade routes, prices, fishing grounds and invasions.
city::Region region_of(const city::Rules& rules, const Sources& sources, Calendar& calendar,
                       Report& report);

}  // namespace limes::import::caesar3
