#pragma once

#include "siege/state/state.hpp"

namespace limes::siege {

/// Looks over the empty board, as both captains would before they post anyone.
class Survey {
 public:
  Survey(const Rules& rules, const Board& board, Point from);

  /// A block of the margin around the muster, its front rank first.
  std::vector<Point> formation(std::size_t count);

  /// The tops of the works around the likely breach, but not of the one that is likely to fall.
  std::vector<Point> battlements(std::size_t count) const;

  /// The ground that is the shortest march from the keep's door.
  std::vector<Point> forecourt(std::size_t count);

  /// The towers and gates within this range of the likely breach, nearest first.
  std::vector<Id<Work>> strongpoints(int range) const;

  int steps_to_contact() const { return steps_between(muster_, contact_); }

 private:
  bool behind_towers(Point at);

  void find_line_of_attack(Rect front, Point from);

  const Rules& rules_;
  State state_;
  std::vector<Point> margin_;
  std::vector<Point> inside_;
  std::vector<Point> platforms_;
  Point muster_;   ///< The middle of the attackers' front rank.
  Point contact_;  ///< Where a march from there first meets a work.
};

}  // namespace limes::siege
