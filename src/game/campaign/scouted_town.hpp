#pragma once

#include "empire/ids.hpp"
#include "siege/state/board.hpp"

namespace limes::game {

/// A work, in a form that packs.
struct Landmark {
  Id<siege::WorkKind> kind;
  Rect footprint;
  int strength = 0;
  int label = 0;  ///< A position in the town's `labels`.
};
LIMES_FIELDS(Landmark, kind, footprint, strength, label)

/// G-VIEW-1: a foreign town as a human player last saw it.
struct ScoutedTown {
  Id<ScoutedTown> id;
  empire::PlayerId scout;
  Point site;  ///< On the world map, since the city may be gone.
  int turn = 0;
  std::string name;
  empire::PlayerId owner;
  siege::Board ground;  ///< With nothing built on it.
  Packed<Landmark> landmarks;
  std::vector<std::string> labels;
};
LIMES_FIELDS(ScoutedTown, id, scout, site, turn, name, owner, ground, landmarks, labels)

}  // namespace limes::game
