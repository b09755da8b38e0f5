#pragma once

#include <string>

#include "base/grid.hpp"
#include "siege/rules.hpp"

namespace limes::siege {

LIMES_ENUM(Ground, open, meadow, road, trees, water, rock)

constexpr bool is_passable(Ground ground) {
  return ground == Ground::open || ground == Ground::meadow || ground == Ground::road;
}

/// For choosing between cells that are the same number of steps away.
constexpr int squared_distance(Point a, Point b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// It changes how the board is drawn, and no rule.
LIMES_ENUM(Climate, central, northern, desert)

struct Work {
  Id<WorkKind> kind;
  Rect footprint;
  int strength = 0;     ///< In blows, as the siege begins.
  std::string label;    ///< For a city building, the id of its name, such as `building-granary`.
  bool bought = false;  ///< The designer paid for it, and may take it down again.
};
LIMES_FIELDS(Work, kind, footprint, strength, label, bought)

/// The ground and all that is built on it. No work overlaps the keep or another work, except that
/// an oil pot stands on a wall.
struct Board {
  Grid<Ground> ground;
  Climate climate = Climate::central;
  Rect keep;
  Table<Work> works;
  std::optional<Rect> zone;  ///< See `zone_of`.
  std::optional<Rect> camp;  ///< When given, attackers start only in this part of the board.

  Point anchor() const { return keep.centre(); }

  /// S-FIELD-4: from the anchor to the south door, the only part of the keep that can be entered.
  Rect core() const { return {anchor().x, anchor().y, 1, keep.bottom() - anchor().y}; }

  /// Whether a troop could stand here, once any work is gone.
  bool can_enter(Point at) const {
    if (keep.contains(at)) return core().contains(at);
    return ground.contains(at) && is_passable(ground[at]);
  }
};
LIMES_FIELDS(Board, ground, climate, keep, works, zone, camp)

/// Whether a block is wholly on the board. It is safe on nonsense.
bool lies_on(const Board& board, Rect block);

/// S-PLAY-1: where the defender builds and posts. Unless the board has one, it is all but the rim.
Rect zone_of(const Rules& rules, const Board& board);

/// S-PLAY-1: whether an attacker may start here, as far as the zone and the camp go.
bool is_in_camp(const Rules& rules, const Board& board, Point at);

/// A camp for an army that comes from one side: {-1, 0} is the left, {1, 1} the bottom right.
Rect camp_on_side(const Board& board, Point side);

/// Adds a whole work of this kind, which `rules.works.find(key)` gives, by its top left cell.
Id<Work> add_work(const Rules& rules, Board& board, Id<WorkKind> kind, Point corner);

Id<Work> add_building(const Rules& rules, Board& board, Rect footprint, std::string label);

}  // namespace limes::siege
