#pragma once

#include <functional>

#include "siege/design/preview.hpp"
#include "siege/state/terms.hpp"

namespace limes::siege {

/// A copy of a battle that is being changed. It holds every change to the rules and the terms.
class Draft {
 public:
  Draft(const Rules& rules, const Terms& terms, Battle battle);

  const Rules& rules() const { return rules_; }
  const Battle& battle() const { return battle_; }
  const Board& board() const { return battle_.board; }
  const Means& means() const { return *terms_.means(side_); }

  /// What has been done so far. Its cost is known once the draft is finished.
  const Preview& preview() const { return preview_; }

  /// Comes first. All that follows is done to this side, which must be the player's.
  Checked<> take_side(Side side);

  Checked<> check_sale(Id<WorkKind> kind) const;

  /// Notes a place that cannot be had as blocked, and then gives false.
  bool add_work(Id<WorkKind> kind, Point corner);

  /// The same. Unless he must be `hired`, a troop with no post is taken first, and one of
  /// `post.company` before any other.
  bool add_troop(Id<TroopKind> kind, Post post, bool hired = false);

  void remove_works(Rect area);
  void remove_troops(Rect area);
  void set_retreat(std::optional<int> percent);

  /// Hands each troop in an area to `change`, which says whether the order was for him.
  void give_orders(Rect area, const std::function<bool(Id<TroopKind>, Post&)>& change);

  /// The work on a cell that an engine can be aimed at.
  std::optional<Id<Work>> target_on(Point at) const;

  /// For an edit that clears the ground before it does what it is for.
  void restart_preview() { preview_ = {}; }

  /// Comes last. It refuses a draft that has changed nothing, or is past a limit.
  Checked<> finish();

 private:
  struct Cell {
    std::optional<Id<Work>> work;
    std::optional<Id<Work>> oil;
    std::optional<Side> troop;
  };

  const WorkKind& kind_at(Id<Work> work) const { return rules_.works[board().works[work].kind]; }
  Army& army() { return battle_.army(side_); }
  void note_done(Rect area);
  bool note_blocked(Rect area, Message why);

  // In draft_works.cpp.
  void lay_work(Id<Work> work);
  Checked<> check_plot(const WorkKind& kind, Rect plot) const;
  Checked<> check_cell(const WorkKind& kind, Point at) const;
  Checked<> check_tower(Rect plot) const;
  int camp_in_reach(Rect new_tower) const;
  void take_down(Id<Work> work);
  void clear_away_works();
  Checked<> check_work_limits() const;

  // In draft_troops.cpp.
  Checked<> check_stand(const TroopKind& kind, Point at) const;
  bool holds(const TroopKind& kind, Point at) const;
  int range_at(const TroopKind& kind, Point at) const;
  std::optional<int> company_to_spare(Id<TroopKind> kind, int wished) const;
  Checked<int> hire(Id<TroopKind> kind);
  void dismiss_where(const std::function<bool(const Post&)>& leaves);

  const Rules& rules_;
  const Terms& terms_;
  Battle battle_;
  Side side_ = Side::attack;
  Preview preview_;
  Grid<Cell> cells_;
  ById<WorkKind, int> bought_before_;
  IdSet<Work> taken_down_;   ///< They keep their ids until the draft is finished.
  std::vector<int> posted_;  ///< For each company of the side.
  int spent_before_ = 0;
  int spent_ = 0;
};

Checked<> check_between(int number, int least, int most);
Checked<> check_orders(const Rules& rules, int delay, int sally);

}  // namespace limes::siege
