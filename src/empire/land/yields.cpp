#include "empire/land/yields.hpp"

#include "empire/cities/improvements.hpp"
#include "empire/land/water.hpp"

namespace limes::empire {
namespace {

Yield governed(const Government& government, Yield yield) {
  if (yield.commerce > 0) yield.commerce += government.commerce_bonus;
  if (!government.tile_cap) return yield;
  for (int* amount : {&yield.food, &yield.shields, &yield.commerce}) {
    if (*amount > *government.tile_cap) --*amount;
  }
  return yield;
}

/// What a river and a resource add.
Yield gifts_of(const Rules& rules, const Player& player, const Tile& tile) {
  Yield yield{.commerce = tile.rivers != 0 ? rules.land.river_commerce : 0};
  if (const auto resource = known_resource(rules, player, tile)) {
    yield += rules.resources[*resource].yield;
  }
  return yield;
}

}  // namespace

std::optional<ResourceId> known_resource(const Rules& rules, const Player& player,
                                         const Tile& tile) {
  const bool known = tile.resource && player.knows(rules.resources[*tile.resource].revealed_by);
  return known ? tile.resource : std::nullopt;
}

Yield tile_yield(const Rules& rules, const Player& player, const Tile& tile, int salt_water_food) {
  const Terrain& terrain = rules.terrains[tile.terrain];
  Yield yield = terrain.yield;
  yield += gifts_of(rules, player, tile);
  if (tile.rich) yield.shields += terrain.rich_shields;
  if (tile.road) yield.commerce += rules.land.road_commerce;
  if (tile.lake) yield.food += rules.land.lake_food;
  if (is_salt_water(rules, tile)) yield.food += salt_water_food;
  if (tile.use == LandUse::irrigation) yield.food += terrain.irrigation.value_or(0);
  if (tile.use == LandUse::mine) yield.shields += terrain.mine.value_or(0);
  return governed(rules.governments[player.government], yield);
}

Yield centre_yield(const Rules& rules, const State& state, const City& city) {
  const Player& owner = state.players[city.owner];
  Yield gifts = gifts_of(rules, owner, state.world[city.at]);
  gifts.food = 0;
  Yield yield = rules.tiers[tier_of(rules, city.size())].centre;
  yield += gifts;
  yield = governed(rules.governments[owner.government], yield);
  for (const TraitId trait : owner.traits) yield += rules.traits[trait].centre;
  if (has_a(rules, city, &Improvement::palace)) {
    yield.commerce = std::max(yield.commerce, rules.city.capital_commerce);
  }
  return yield;
}

int worth_of(const Rules& rules, Yield yield) {
  const Yield weights = rules.city.placement_weights;
  return yield.food * weights.food + yield.shields * weights.shields +
         yield.commerce * weights.commerce;
}

}  // namespace limes::empire
