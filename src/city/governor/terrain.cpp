#include "city/governor/terrain.hpp"

#include "city/governor/ways.hpp"
#include "city/layout/distances.hpp"
#include "city/layout/title.hpp"

namespace limes::city {
namespace {

constexpr int worth_of_shared_street = 4;
constexpr int cost_of_street_alongside = 4;

// For each tile.
constexpr int people_per_cost_of_soil = 1500;
constexpr int cost_of_waterworks = 4;
constexpr int cost_of_demolition = 2;
constexpr int cost_of_lost_ground = 7;
constexpr int cost_of_broken_street = 18;
constexpr int cost_of_trespass = 10'000;

/// A block must start within half a commute of a house, for its far side to find workers.
Sums town_streets(Round& round, Rect area) {
  const Grid<std::uint8_t> near =
      roads_near(round, home_streets(round), round.rules.governing.longest_commute / 2);
  return {area, [&](Point at) { return near[at]; }};
}

/// A road that stays whatever is built next: not a lane of the governor's through the fields.
bool is_lasting_road(Round& round, Point at) {
  return round.state.lots[at].way != Way::none &&
         (in_town(round.plat().zone(at)) || !is_governors(round.state, at, Layer::way));
}

bool holds_water(const Round& round, Point at) {
  const Building* building = round.state.building_at(at);
  return building ? round.rules.buildings[building->type].waterwork != Waterwork::none
                  : round.state.lots[at].cover == Cover::aqueduct;
}

bool is_lost(const Round& round, Point at) {
  return !can_bear_buildings(round.state.land.tiles[at].terrain) || holds_water(round, at);
}

int cost_within(Round& round, Point at) {
  const State& state = round.state;
  const Tile& tile = state.land.tiles[at];
  if (round.plat().zone(at) == Zone::reserved || in_town(round.plat().zone(at))) {
    return cost_of_trespass;
  }
  const bool built = state.building_at(at) != nullptr;
  if ((built || state.lots[at] != Lot{}) && !round.may_clear(at)) return cost_of_trespass;
  if (is_lost(round, at)) {
    return can_bear_buildings(tile.terrain) ? cost_of_waterworks : cost_of_lost_ground;
  }
  const int cost_of_soil = 1 + round.expected / people_per_cost_of_soil;
  return (tile.meadow ? cost_of_soil : 0) + (built ? cost_of_demolition : 0);
}

int cost_along(Round& round, Point at) {
  const State& state = round.state;
  if (round.plat().zone(at) == Zone::reserved) return cost_of_trespass;
  const Lot lot = state.lots[at];
  if (lot.way != Way::none || lot.cover == Cover::aqueduct) return 0;
  const bool built = state.building_at(at) || lot != Lot{};
  if (is_lost(round, at) || (built && !round.may_clear(at))) return cost_of_broken_street;
  return built ? cost_of_demolition : 0;
}

}  // namespace

Lie::Lie(Round& round, Rect area)
    : streets_(town_streets(round, area)),
      fixtures_(area, [&](Point at) { return is_lasting_road(round, at) ? 1 : 0; }),
      lost_(area, [&](Point at) { return is_lost(round, at) ? 1 : 0; }),
      within_(area, [&](Point at) { return cost_within(round, at); }),
      along_(area, [&](Point at) { return cost_along(round, at); }) {}

std::optional<int> Lie::merit_of(Rect block) const {
  const int cost = within_.over(block.grown_by(-1)) + along_.round(block);
  // A block that is mostly water or rock is not worth its streets.
  if (cost > block.width * block.height * cost_of_lost_ground / 2) return std::nullopt;
  const int alongside = fixtures_.round(block.grown_by(1)) + fixtures_.round(block.grown_by(2)) / 2;
  return worth_of_shared_street * fixtures_.round(block) - cost_of_street_alongside * alongside -
         cost;
}

Grid<int> distances_to_food(const Round& round) {
  const auto feeds = [&](TypeId type) {
    return round.rules.goods[*round.rules.buildings[type].produces].food;
  };
  if (std::ranges::none_of(allowed_of(round, Role::farm), feeds)) {
    return distances_to_water(round.state);
  }
  // A scrap of meadow feeds nobody.
  constexpr int field_reach = 3;
  constexpr int least_field = 30;
  const State& state = round.state;
  const Sums soil(state.buildable(), [&](Point at) { return state.land.tiles[at].meadow ? 1 : 0; });
  return distances_to(state.bounds(), [&](Point at) {
    return soil.over(Rect::cell(at).grown_by(field_reach)) >= least_field;
  });
}

Grid<int> distances_to_water(const State& state) {
  return distances_to(state.bounds(),
                      [&](Point at) { return state.land.tiles[at].terrain == Terrain::water; });
}

}  // namespace limes::city
