#include "siege/state/board.hpp"

namespace limes::siege {

/// Wild numbers are turned away before any sum is made of them.
bool lies_on(const Board& board, Rect block) {
  return board.ground.contains(block.corner()) && !block.empty() &&
         block.width <= board.ground.width - block.x &&
         block.height <= board.ground.height - block.y;
}

Rect zone_of(const Rules& rules, const Board& board) {
  const Rect bounds = board.ground.bounds();
  return board.zone.value_or(bounds.grown_by(-rules.design.margin).clipped_to(bounds));
}

bool is_in_camp(const Rules& rules, const Board& board, Point at) {
  if (board.camp && !board.camp->contains(at)) return false;
  return !zone_of(rules, board).contains(at) && !board.keep.contains(at);
}

Rect camp_on_side(const Board& board, Point side) {
  const Rect bounds = board.ground.bounds();
  const Point shift{sign(side.x) * bounds.width / 2, sign(side.y) * bounds.height / 2};
  return Rect{shift.x, shift.y, bounds.width, bounds.height}.clipped_to(bounds);
}

Id<Work> add_work(const Rules& rules, Board& board, Id<WorkKind> kind, Point corner) {
  const WorkKind& whole = rules.works[kind];
  return board.works.add({.kind = kind,
                          .footprint = {corner.x, corner.y, whole.size, whole.size},
                          .strength = whole.strength});
}

Id<Work> add_building(const Rules& rules, Board& board, Rect footprint, std::string label) {
  const int side = std::max(footprint.width, footprint.height);
  const int strength = rules.works[rules.buildings.kind].strength * side;
  return board.works.add({.kind = rules.buildings.kind,
                          .footprint = footprint,
                          .strength = std::min(strength, rules.buildings.most_strength),
                          .label = std::move(label)});
}

}  // namespace limes::siege
