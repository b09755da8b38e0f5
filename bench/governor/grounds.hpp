#pragma once

#include "city/ground/landscape.hpp"

namespace limes::bench {

/// What a campaign might make of a city's surroundings, by the figures in rules/campaign: any land
/// but mountains under it, more of the same or any other round it, sea on up to all sides of half
/// the grounds, and rivers by a third.
city::Landscape campaign_landscape(Seed seed);

}  // namespace limes::bench
