#pragma once

#include "empire/view/view.hpp"

/// E-CITY-1.
namespace limes::empire {

/// As far as the player knows the place.
Checked<> check_site(const View& view, Point at);

CityId found_city(const Rules& rules, State& state, PlayerId player, Point at);

}  // namespace limes::empire
