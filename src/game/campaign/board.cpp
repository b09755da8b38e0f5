#include "game/campaign/board.hpp"

namespace limes::game {
namespace {

siege::Ground ground_of(const city::Tile& tile, city::Lot lot) {
  if (lot.way != city::Way::none) return siege::Ground::road;
  switch (tile.terrain) {
    case city::Terrain::trees: return siege::Ground::trees;
    case city::Terrain::water: return siege::Ground::water;
    case city::Terrain::rock:
    case city::Terrain::slope: return siege::Ground::rock;
    default: return tile.meadow ? siege::Ground::meadow : siege::Ground::open;
  }
}

siege::Climate climate_of(city::Climate climate) {
  switch (climate) {
    case city::Climate::northern: return siege::Climate::northern;
    case city::Climate::desert: return siege::Climate::desert;
    default: return siege::Climate::central;
  }
}

void add_standing(const Rules& rules, siege::Board& board, const city::Standing& standing) {
  if (standing.flat || standing.form == city::Form::keep) return;
  if (standing.form != city::Form::wall && standing.form != city::Form::gate) {
    siege::add_building(rules.siege, board, standing.footprint, standing.label);
    return;
  }
  // A gate that had no room is one tile, so the town gives the footprint and not the kind.
  const AssaultRules& works = rules.campaign.assault;
  const Id<siege::WorkKind> kind = standing.form == city::Form::gate ? works.gate : works.wall;
  board.works.add({kind, standing.footprint, rules.siege.works[kind].strength});
}

}  // namespace

siege::Board board_of(const Rules& rules, const city::State& streets) {
  const Rect bounds = streets.bounds();
  siege::Board board{.ground = Grid<siege::Ground>(bounds.width, bounds.height),
                     .climate = climate_of(streets.climate),
                     .keep = *streets.keep};
  for (const Point cell : bounds) {
    board.ground[cell] = ground_of(streets.land.tiles[cell], streets.lots[cell]);
  }
  for (const city::Standing& standing : city::all_standing(rules.city, streets)) {
    add_standing(rules, board, standing);
  }
  return board;
}

}  // namespace limes::game
