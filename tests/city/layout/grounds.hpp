#pragma once

#include "../town.hpp"
#include "city/layout/paths.hpp"

namespace limes::city {

inline Landscape campaign_ground(Seed seed) {
  Landscape landscape = random_landscape(seed, 96);
  landscape.margin = 10;
  landscape.keep = true;
  return landscape;
}

inline Town town_on(const Landscape& landscape) {
  const Rules rules = quiet_rules();
  return Town(rules, make_scenario(rules, landscape));
}

inline bool road_reaches_keep(Town& town) {
  return find_trip(town.state, Footing::road, town.state.land.entry,
                   Destination::side_of(town.state.keep.value()))
      .has_value();
}

}  // namespace limes::city
