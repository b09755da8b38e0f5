#pragma once

#include "siege/state/state.hpp"

namespace limes::siege {

/// S-MOVE-5: whether walls, gates, towers, moats and the ground shut the keep in. Houses do not.
struct Enclosure {
  bool enclosed = false;
  std::vector<Point> leak;   ///< If not, the shortest way in, from outside the zone to the anchor.
  std::optional<Point> gap;  ///< Where that way passes most narrowly between defences.
};
LIMES_FIELDS(Enclosure, enclosed, leak, gap)

Enclosure enclosure_of(const Rules& rules, const State& state);

}  // namespace limes::siege
