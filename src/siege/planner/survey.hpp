#pragma once

#include "siege/state/state.hpp"

namespace limes::siege {

/// Looks over the board, as both captains would before they post anyone. It sees no trap.
class Survey {
 public:
  /// The cells of the defenders who are already posted are given to nobody else.
  Survey(const Rules& rules, const Board& board, const Army& defenders);

  /// Where attackers may start: the cells that have a way to the keep, unless none has.
  const std::vector<Point>& camp() const { return camp_; }
  const Board& board() const { return state_.board(); }

  // Each of these gives a cell of the camp.
  Point muster_near(Point wish) const;
  Point muster_on(Point side) const;
  Point lightest_muster() const;

  /// Where a march from a cell first meets a work, or else the anchor.
  Point contact_from(Point start) const;

  /// A block of the camp around a muster, its front rank first. It marks the cells as taken.
  std::vector<Point> formation(Point muster, std::size_t count, Grid<char>& taken) const;

  /// The tops of the works around the likely breaches, but not of those that are likely to fall.
  /// With no breach to expect, they are spread all round, on the towers first.
  std::vector<Point> battlements(const std::vector<Point>& contacts, std::size_t count) const;

  /// The ground that is the shortest march from the keep's door.
  std::vector<Point> forecourt(std::size_t count) const;

  /// The ballistae, towers and gates within this range of a cell, nearest first.
  std::vector<Id<Work>> strongpoints(Point near, int range) const;

 private:
  bool behind_towers(Point at) const;

  const Rules& rules_;
  State state_;
  std::vector<Point> camp_;
  std::vector<Point> inside_;
  std::vector<Point> platforms_;
};

}  // namespace limes::siege
