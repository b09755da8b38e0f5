#pragma once

#include "base/grid.hpp"
#include "base/message.hpp"
#include "city/rules/governing.hpp"

namespace limes::city {

/// A blueprint that has its place in the town's plan. It is built piece by piece, as it is needed.
struct Quarter {
  Id<StockBlueprint> blueprint;
  Point at;  ///< The north tile, once it is turned.
  int turns = 0;
};
LIMES_FIELDS(Quarter, blueprint, at, turns)

/// What fire, collapse or a siege has taken, until something is done with its ground.
struct Ruin {
  TypeId type;
  Rect footprint;
};
LIMES_FIELDS(Ruin, type, footprint)

/// G-GOV-1. All of it outlasts a player's taking over, for the day when he hands the town back.
struct Governor {
  std::optional<Id<Focus>> focus;  ///< None while the player governs.
  std::vector<Rect> reserved;      ///< None overlaps another.
  std::vector<Quarter> quarters;
  std::vector<Ruin> ruins;
  /// The `Layer`s of each tile that are the governor's to demolish. It is empty until any is.
  Grid<std::uint8_t> own;
  Message doing;

  int next_round = 0;   ///< The month in which he next looks the town over.
  int rest = 0;         ///< The months from his last round to that one.
  int people_seen = 0;  ///< At his last round.
  int terms_seen = 0;   ///< A digest of the charter, routes, requests and walls at that time.
};
LIMES_FIELDS(Governor, focus, reserved, quarters, ruins, own, doing, next_round, rest, people_seen,
             terms_seen)

}  // namespace limes::city
