#pragma once

#include "base/message.hpp"
#include "siege/state/battle.hpp"

/// A castle or a formation as short text. The form is in docs/rules/siege.md.
namespace limes::siege {

/// Places are counted from the anchor, so that a design fits any board.
struct Design {
  struct Piece {
    Id<WorkKind> kind;
    Point at;
  };
  struct Soldier {
    Id<TroopKind> kind;
    Point at;
    int delay = 0;
    int sally = 0;
    std::optional<Point> aim;
  };

  Side side = Side::attack;
  std::vector<Piece> works;
  std::vector<Soldier> troops;
  std::optional<int> retreat;
};

/// The attackers, or the bought works and the garrison.
std::string write_design(const Rules& rules, const Battle& battle, Side side);

Checked<Design> read_design(const Rules& rules, std::string_view text);

}  // namespace limes::siege
