#pragma once

#include "game/rules/rules.hpp"

namespace limes::bench {

/// What a campaign might make of a city's surroundings: any land that allows a city under it, more
/// of the same or any other round it, sea on up to all sides of half the grounds, and rivers by a
/// third.
city::Landscape campaign_landscape(const game::Rules& rules, Seed seed);

}  // namespace limes::bench
