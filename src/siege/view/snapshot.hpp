#pragma once

#include "siege/design/enclosure.hpp"
#include "siege/view/report.hpp"

namespace limes::siege {

/// A pit that the attacking player has not yet sprung has an empty footprint.
struct WorkView {
  Id<WorkKind> kind;
  Rect footprint;
  std::string label;
  int blows_left = 0;  ///< Rubble at 0.
  int strength = 0;
  bool bought = false;
  std::optional<int> fell;  ///< The cycle in which it fell, or was sprung.
};
LIMES_FIELDS(WorkView, kind, footprint, label, blows_left, strength, bought, fell)

struct TroopView {
  Id<TroopKind> kind;
  Side side = Side::attack;
  Point at;
  std::optional<Id<Work>> stands_on;
  int health = 0;
  int full_health = 0;
  int range = 0;  ///< From where he stands.
  Deed deed = Deed::waited;
  Point aim;
  std::optional<int> fell;
  int delay = 0;
  int sally = 0;
  std::optional<Id<Work>> target;
};
LIMES_FIELDS(TroopView, kind, side, at, stands_on, health, full_health, range, deed, aim, fell,
             delay, sally, target)

/// All the companies of one kind on one side.
struct Tally {
  Id<TroopKind> kind;
  int count = 0;
  int alive = 0;
  int unposted = 0;  ///< Of the count, those who stay out of the fight unless they are placed.
};
LIMES_FIELDS(Tally, kind, count, alive, unposted)

/// A side that is the player's: its means, and what has been spent of them.
struct Purse {
  Means means;
  int spent = 0;
  int hired = 0;
  int most_hired = 0;
  ById<WorkKind, int> bought;
};
LIMES_FIELDS(Purse, means, spent, hired, most_hired, bought)

/// A work's or a troop's id is its position in its list, which changes only by an edit.
struct Snapshot {
  int width = 0;
  int height = 0;
  Climate climate = Climate::central;
  std::vector<Ground> ground;
  Rect keep;
  Rect zone;
  Rect camp;  ///< Attackers start in this block, outside the zone.
  std::string scenario;
  std::optional<Purse> attack;
  std::optional<Purse> defence;
  std::optional<int> retreat;
  std::optional<Enclosure> enclosure;  ///< While the player builds.
  std::vector<WorkView> works;
  std::vector<TroopView> troops;
  std::vector<Tally> attackers;
  std::vector<Tally> defenders;
  int cycle = 0;
  std::vector<Event> events;  ///< Of the last few cycles, oldest first.
  std::optional<Ruin> first_breach;
  std::optional<Report> report;  ///< Once the siege has ended.
};
LIMES_FIELDS(Snapshot, width, height, climate, ground, keep, zone, camp, scenario, attack, defence,
             retreat, enclosure, works, troops, attackers, defenders, cycle, events, first_breach,
             report)

Snapshot snapshot_of(const Rules& rules, const State& state);

/// For a viewer who attacks. `snapshot_of` does it when the terms say that the player does.
void hide_pits(const Rules& rules, Snapshot& snapshot);

}  // namespace limes::siege
