#pragma once

#include "city/blueprints/blueprint.hpp"

namespace limes::city {

/// Builds each piece of a blueprint as a Build would, and passes over those that stand already,
/// are withheld or cannot go there. So stamping again mends a quarter, or adds what is newly
/// allowed.
struct Stamp {
  std::string blueprint;  ///< Its text.
  Point at;               ///< The north tile, once it is turned.
  int turns = 0;
  IdSet<BuildingType> without;  ///< Left for later.
};
LIMES_FIELDS(Stamp, blueprint, at, turns, without)

struct StampQuery {
  Stamp stamp;
};
LIMES_FIELDS(StampQuery, stamp)

struct BlockedPiece {
  Piece piece;
  Message why;
};
LIMES_FIELDS(BlockedPiece, piece, why)

struct StampPreview {
  Rect area;
  std::vector<Piece> built;
  std::vector<BlockedPiece> blocked;
  int cost = 0;
};
LIMES_FIELDS(StampPreview, area, built, blocked, cost)

/// Asks for the blueprint of a block of the town.
struct CopyQuery {
  Point from;
  Point to;
};
LIMES_FIELDS(CopyQuery, from, to)

struct CopiedBlueprint {
  std::string text;
};
LIMES_FIELDS(CopiedBlueprint, text)

/// Stamps a copy of the town, since one piece may rest on another.
Checked<StampPreview> preview_stamp(const Rules& rules, const State& state, const Stamp& stamp);

Checked<int> check_one(const Rules& rules, const State& state, const Stamp& stamp);
void apply_one(const Rules& rules, State& state, const Stamp& stamp);

}  // namespace limes::city
