#pragma once

#include "siege/view/report.hpp"

namespace limes::siege {

struct WorkView {
  Id<WorkKind> kind;
  Rect footprint;
  std::string label;
  int blows_left = 0;  ///< Rubble at 0.
  int strength = 0;
};
LIMES_FIELDS(WorkView, kind, footprint, label, blows_left, strength)

struct TroopView {
  Id<TroopKind> kind;
  Side side = Side::attack;
  Point at;
  std::optional<Id<Work>> stands_on;
  int health = 0;
  int full_health = 0;
  Deed deed = Deed::waited;
  Point aim;
  std::optional<int> fell;
};
LIMES_FIELDS(TroopView, kind, side, at, stands_on, health, full_health, deed, aim, fell)

/// All the companies of one kind on one side.
struct Tally {
  Id<TroopKind> kind;
  int count = 0;
  int alive = 0;
};
LIMES_FIELDS(Tally, kind, count, alive)

/// A work's or a troop's id is its position in its list, which never changes.
struct Snapshot {
  int width = 0;
  int height = 0;
  Climate climate = Climate::central;
  std::vector<Ground> ground;
  Rect keep;
  std::vector<WorkView> works;
  std::vector<TroopView> troops;
  std::vector<Tally> attackers;
  std::vector<Tally> defenders;
  int cycle = 0;
  std::optional<Breach> first_breach;
  std::optional<Report> report;  ///< Once the siege has ended.
};
LIMES_FIELDS(Snapshot, width, height, climate, ground, keep, works, troops, attackers, defenders,
             cycle, first_breach, report)

Snapshot snapshot_of(const Rules& rules, const State& state);

}  // namespace limes::siege
