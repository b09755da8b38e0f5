#pragma once

#include <string>
#include <vector>

#include "base/describe.hpp"
#include "base/faults.hpp"
#include "base/result.hpp"
#include "base/table.hpp"
#include "base/text.hpp"

namespace limes::siege {

/// A gate lets defenders through. A tower is harmed by engines alone. A building is no part of
/// the defences, so its fall is no breach.
LIMES_ENUM(WorkForm, wall, gate, tower, building)

struct WorkKind {
  std::string key;
  WorkForm form = WorkForm::wall;
  int size = 1;           ///< The side of its footprint.
  int strength = 0;       ///< In blows, for the whole of it.
  bool platform = false;  ///< Whether each of its cells holds a defender.
  int range_bonus = 0;    ///< For those who shoot from it.
};
LIMES_FIELDS(WorkKind, key, form, size, strength, platform, range_bonus)

struct TroopKind {
  std::string key;
  int health = 0;
  int pace = 1;    ///< Cycles a step.
  int reload = 1;  ///< Cycles a blow or a shot.
  int harm_to_troops = 0;
  int harm_to_works = 0;
  int range = 1;
  bool engine = false;  ///< Breaks works from afar, towers too.

  bool shoots() const { return range > 1; }
};
LIMES_FIELDS(TroopKind, key, health, pace, reload, harm_to_troops, harm_to_works, range, engine)

struct FieldRules {
  int blow = 0;  ///< The points in a swordsman's blow, which is the unit of weight.
  int tower_weight = 0;
};
LIMES_FIELDS(FieldRules, blow, tower_weight)

/// A city building has the strength of its kind for each cell of its side, up to a limit.
struct BuildingRules {
  Id<WorkKind> kind;
  int most_strength = 0;
};
LIMES_FIELDS(BuildingRules, kind, most_strength)

struct FightRules {
  int least_harm_percent = 0;
  int most_harm_percent = 0;
  int cover_percent = 0;  ///< Of an arrow's harm, what reaches a troop on a work.
};
LIMES_FIELDS(FightRules, least_harm_percent, most_harm_percent, cover_percent)

struct PlayRules {
  int keep_size = 0;
  int stall_cycles = 0;
  int most_cycles = 0;
};
LIMES_FIELDS(PlayRules, keep_size, stall_cycles, most_cycles)

struct PlannerRules {
  int margin = 0;           ///< Attackers form up within this many cells of the board's edge.
  int reserve_percent = 0;  ///< The share of the guards who stay near the keep's door.
  int reserve_sally = 0;
  int sally = 0;  ///< Of the other guards, who go to meet the attackers at the wall.
};
LIMES_FIELDS(PlannerRules, margin, reserve_percent, reserve_sally, sally)

struct Rules {
  FieldRules field;
  FightRules fight;
  PlayRules play;
  PlannerRules planner;
  BuildingRules buildings;
  Table<WorkKind> works;
  Table<TroopKind> troops;
};
LIMES_FIELDS(Rules, field, fight, play, planner, buildings, works, troops)

/// The limits of the engine, which no ruleset moves.
inline constexpr int longest_side = 256;
inline constexpr int most_troops = 5000;
inline constexpr int longest_siege = 1'000'000;

void check_rules(const Rules& rules, Faults& faults);
Result<Rules> read_rules(const std::vector<SourceFile>& files);

}  // namespace limes::siege
