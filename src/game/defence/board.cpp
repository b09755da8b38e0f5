#include "game/defence/board.hpp"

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
  if (standing.flat || board.keep.contains(standing.footprint.corner())) return;
  const std::optional<Id<siege::WorkKind>> kind = rules.campaign.assault.works[standing.type];
  if (!kind) {
    siege::add_building(rules.siege, board, standing.footprint, standing.label);
    return;
  }
  // A gate that had no room is one tile, so the town gives the footprint and not the kind.
  board.works.add({.kind = *kind,
                   .footprint = standing.footprint,
                   .strength = rules.siege.works[*kind].strength,
                   .bought = true});
}

}  // namespace

siege::Board board_of(const Rules& rules, const city::State& streets, Rect anchor) {
  const Rect bounds = streets.bounds();
  siege::Board board{.ground = Grid<siege::Ground>(bounds.width, bounds.height),
                     .climate = climate_of(streets.climate),
                     .keep = anchor};
  if (streets.buildable() != bounds) board.zone = streets.buildable();
  for (const Point cell : bounds) {
    board.ground[cell] = ground_of(streets.land.tiles[cell], streets.lots[cell]);
  }
  for (const city::Standing& standing : city::all_standing(rules.city, streets)) {
    add_standing(rules, board, standing);
  }
  return board;
}

siege::Board without_pits(const Rules& rules, siege::Board board) {
  for (siege::Work& work : std::exchange(board.works, {})) {
    if (rules.siege.works[work.kind].form != siege::WorkForm::pit) board.works.add(std::move(work));
  }
  return board;
}

std::optional<city::TypeId> building_for(const Rules& rules, Id<siege::WorkKind> kind) {
  for (const city::TypeId building : rules.city.buildings.ids()) {
    if (rules.campaign.assault.works[building] == kind) return building;
  }
  return std::nullopt;
}

}  // namespace limes::game
