#include "empire/ai/goals.hpp"

namespace limes::empire::ai {
namespace {

constexpr int search_interval = 10;

/// One ship charts the coasts, unless it is wanted as a ferry.
void explore_by_sea(Council& council) {
  const View& view = council.view;
  const auto is_exploring = [&](UnitId id) {
    return view.unit(id)->activity == Activity::exploring;
  };
  if (!council.bookings.empty() || std::ranges::any_of(council.units(Role::ship), is_exploring)) {
    return;
  }
  for (const UnitId ship : council.idle_units(Role::ship)) {
    if (view.unit(ship)->moved) continue;
    for (const Region sea : council.atlas.seas_at(view.unit(ship)->at)) {
      if (council.atlas.borders_unknown(sea) && council.order(Explore{ship})) return;
    }
  }
}

}  // namespace

void explore(Council& council) {
  for (const UnitId scout : council.idle_units(Role::scout)) {
    if (!council.order(Explore{scout})) council.order(Disband{scout});
  }
  if (council.every(search_interval / 2)) explore_by_sea(council);

  // With no neighbour in sight, a soldier goes looking.
  if (council.rival_cities.empty() && council.every(search_interval)) {
    const std::vector<UnitId> soldiers = council.idle_units(Role::attacker);
    if (!soldiers.empty()) council.order(Explore{soldiers.front()});
  }
}

}  // namespace limes::empire::ai
