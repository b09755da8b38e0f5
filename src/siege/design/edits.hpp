#pragma once

#include "base/message.hpp"
#include "siege/state/battle.hpp"

/// The commands that change a castle or an army before the first cycle (S-PLAY-1).
///
/// Each passes over the cells that cannot take it, and is refused only when it would change nothing
/// or break a limit. Where one has `from` and `to` and says no more, they are opposite corners.
namespace limes::siege {

/// What a drag covers: a line whose cells join side to side, or a block's outline, or all of it.
LIMES_ENUM(Shape, line, ring, block)

/// A work larger than a cell is not dragged: one is built, with its top left cell at `to`.
struct Build {
  static constexpr Side side = Side::defence;
  Id<WorkKind> kind;
  Point from;
  Point to;
  Shape shape = Shape::line;
};
LIMES_FIELDS(Build, kind, from, to, shape)

/// Takes down the bought works that touch a block, for their full price.
struct Demolish {
  static constexpr Side side = Side::defence;
  Point from;
  Point to;
};
LIMES_FIELDS(Demolish, from, to)

/// A stroke of the brush, which covers the cells within `radius` of its shape. It posts those who
/// have no post yet, and then hires for as long as the means last.
struct PlaceTroops {
  Side side = Side::attack;
  Id<TroopKind> kind;
  Point from;
  Point to;
  Shape shape = Shape::line;
  int radius = 0;
  int delay = 0;  ///< For attackers.
  int sally = 0;  ///< For defenders.
};
LIMES_FIELDS(PlaceTroops, side, kind, from, to, shape, radius, delay, sally)

struct RemoveTroops {
  Side side = Side::attack;
  Point from;
  Point to;
};
LIMES_FIELDS(RemoveTroops, side, from, to)

/// For the attackers in a block, or only those of one kind.
struct SetDelay {
  static constexpr Side side = Side::attack;
  Point from;
  Point to;
  std::optional<Id<TroopKind>> kind;
  int delay = 0;
};
LIMES_FIELDS(SetDelay, from, to, kind, delay)

/// For the guards in a block, or only those of one kind. At 0 they hold their posts.
struct SetSally {
  static constexpr Side side = Side::defence;
  Point from;
  Point to;
  std::optional<Id<TroopKind>> kind;
  int sally = 0;
};
LIMES_FIELDS(SetSally, from, to, kind, sally)

/// Aims the engines in a block at the work on a cell, or at none.
struct AimEngines {
  static constexpr Side side = Side::attack;
  Point from;
  Point to;
  std::optional<Point> target;
};
LIMES_FIELDS(AimEngines, from, to, target)

/// With no percentage, they fight to the last.
struct SetRetreat {
  static constexpr Side side = Side::attack;
  std::optional<int> percent;
};
LIMES_FIELDS(SetRetreat, percent)

/// Takes a side's troops off the board and, for the defence, its bought works.
struct ClearSide {
  Side side = Side::attack;
};
LIMES_FIELDS(ClearSide, side)

/// Puts a castle or a formation, as `TextQuery` gives it, in place of the present one.
struct Paste {
  Side side = Side::attack;
  std::string text;
};
LIMES_FIELDS(Paste, side, text)

/// S-PLAY-5: posts a side afresh by rule of thumb.
struct AutoPlace {
  Side side = Side::attack;
  /// Hired in place of those hired so far. With none given, those are kept, and if the side has no
  /// troops at all, it hires the suggested army.
  std::vector<Company> hire;
  /// The attackers' side of the board, as for `post_attackers`. Without one, attackers come where
  /// the way is lightest, and defenders face the attackers as they stand.
  std::optional<Point> from;
};
LIMES_FIELDS(AutoPlace, side, hire, from)

/// Puts the attack that a search found in place of the present one.
struct AdoptPlan {
  static constexpr Side side = Side::attack;
  std::vector<Company> companies;
  std::vector<Post> posts;
};
LIMES_FIELDS(AdoptPlan, companies, posts)

class Draft;

/// The draft must have taken the edit's side.
Checked<> edit(Draft& draft, const Build& build);
Checked<> edit(Draft& draft, const Demolish& demolish);
Checked<> edit(Draft& draft, const PlaceTroops& place);
Checked<> edit(Draft& draft, const RemoveTroops& remove);
Checked<> edit(Draft& draft, const SetDelay& order);
Checked<> edit(Draft& draft, const SetSally& order);
Checked<> edit(Draft& draft, const AimEngines& order);
Checked<> edit(Draft& draft, const SetRetreat& order);
Checked<> edit(Draft& draft, const ClearSide& clear);
Checked<> edit(Draft& draft, const Paste& paste);
Checked<> edit(Draft& draft, const AutoPlace& place);
Checked<> edit(Draft& draft, const AdoptPlan& plan);

}  // namespace limes::siege
