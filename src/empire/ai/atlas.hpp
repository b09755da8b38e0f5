#pragma once

#include "empire/view/view.hpp"

namespace limes::empire::ai {

/// Known land that hangs together, or known water that is safe to sail.
using Region = int;

/// What can be reached from where, so far as the player knows. A region is traced when it is first
/// asked for, which is far cheaper than one search for a route that does not exist.
class Atlas {
 public:
  explicit Atlas(const View& view) : view_(view), regions_(view.shape()) {}

  /// None for the unexplored and for unsafe water.
  std::optional<Region> region(Point at);
  bool joined(Point a, Point b);
  bool borders_unknown(Region region) const { return open_[region]; }

  /// The seas beside a tile.
  std::vector<Region> seas_at(Point at);

  struct Beach {
    Point berth;
    Point shore;
  };

  /// The free place nearest to a goal where a ship on this sea can land those bound for it.
  std::optional<Beach> beach(Region sea, Point goal);

  struct Crossing {
    Point port;
    Region sea = 0;
    Beach beach;
  };

  /// The way over water, from one of our cities on the land of `from`.
  std::optional<Crossing> crossing(Point from, Point goal);

 private:
  bool is_land(Point at) const { return view_.explored(at) && view_.terrain(at).is_land(); }
  bool is_sea(Point at) const;
  void trace(Point from);

  const View& view_;
  TileMap<std::optional<Region>> regions_;
  std::vector<bool> open_;
};

}  // namespace limes::empire::ai
