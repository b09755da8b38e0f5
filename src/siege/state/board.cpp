#include "siege/state/board.hpp"

namespace limes::siege {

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
