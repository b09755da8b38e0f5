#include "empire/ai/goals.hpp"

namespace limes::empire::ai {
namespace {

/// Bare roads are spared, since we mean to take the land and use them.
bool is_worth_burning(const View& view, Point at) {
  const Tile tile = view.tile(at);
  if (!tile.owner || !view.me().at_war_with(*tile.owner)) return false;
  return tile.use != LandUse::wild || (tile.road && tile.resource);
}

}  // namespace

void raid(Council& council) {
  for (const UnitId id : council.idle_units(Role::attacker)) {
    if (is_worth_burning(council.view, council.view.unit(id)->at)) council.order(Pillage{id});
  }
}

}  // namespace limes::empire::ai
