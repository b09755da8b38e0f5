#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/describe.hpp"
#include "base/faults.hpp"
#include "base/result.hpp"
#include "base/table.hpp"
#include "base/text.hpp"

namespace limes::siege {

/// A gate lets defenders through. A tower is harmed by engines alone, and a moat by all but them.
/// A building is no part of the defences. A pit and an oil pot are traps, which bar no way.
LIMES_ENUM(WorkForm, wall, gate, tower, building, moat, pit, oil, ballista)

/// What is seen to fly or to be sprung. It changes no rule.
LIMES_ENUM(Effect, arrow, bolt, stone, oil, pit)

struct WorkKind {
  std::string key;
  WorkForm form = WorkForm::wall;
  int size = 1;           ///< The side of its footprint.
  int strength = 1;       ///< In blows, for the whole of it.
  bool platform = false;  ///< Whether each of its cells holds a defender.
  int range_bonus = 0;    ///< For those who shoot from it.
  int cost = 0;
  std::optional<int> most;  ///< How many a player may buy.
  int range = 0;            ///< Of a ballista's bolts, or of the oil.
  int reload = 1;           ///< Cycles a bolt.
  int crowd = 0;            ///< The attackers in range for whom the oil is tipped.
  int harm = 0;             ///< Of the oil, to each of them.

  bool is_trap() const { return form == WorkForm::pit || form == WorkForm::oil; }

  bool can_be_aimed_at() const { return !is_trap() && form != WorkForm::moat; }

  /// The fall of one of these is a breach.
  bool is_rampart() const {
    return form == WorkForm::wall || form == WorkForm::gate || form == WorkForm::tower;
  }
};
LIMES_FIELDS(WorkKind, key, form, size, strength, platform, range_bonus, cost, most, range, reload,
             crowd, harm)

struct TroopKind {
  std::string key;
  int health = 0;
  int pace = 1;    ///< Cycles a step.
  int reload = 1;  ///< Cycles a blow or a shot.
  int harm_to_troops = 0;
  int harm_to_works = 0;
  std::optional<int> harm_to_moats;  ///< Where it differs from that to other works.
  int range = 1;
  bool engine = false;  ///< Breaks works from afar, towers too.
  Effect missile = Effect::arrow;
  int cost = 0;
  std::optional<int> most;  ///< How many a player may hire.

  bool shoots() const { return range > 1; }
  bool is_archer() const { return shoots() && !engine; }

  /// From a work, a blow by hand reaches nobody.
  int range_from(const WorkKind& platform) const {
    return shoots() ? range + platform.range_bonus : 0;
  }
};
LIMES_FIELDS(TroopKind, key, health, pace, reload, harm_to_troops, harm_to_works, harm_to_moats,
             range, engine, missile, cost, most)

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
  int cover_percent = 0;       ///< Of an arrow's harm, what reaches a troop on a work.
  int breach_held_within = 0;  ///< A guard this near to a breach makes those outside widen it.
};
LIMES_FIELDS(FightRules, least_harm_percent, most_harm_percent, cover_percent, breach_held_within)

struct PlayRules {
  int keep_size = 0;
  int stall_cycles = 0;
  int most_cycles = 0;
};
LIMES_FIELDS(PlayRules, keep_size, stall_cycles, most_cycles)

struct DesignRules {
  int margin = 0;     ///< A board with no zone of its own leaves this rim to the attackers.
  int yard = 0;       ///< Nothing is built within this many cells of the keep.
  int tower_gap = 0;  ///< The cells that must lie between two towers.
  int most_attackers = 0;
  int most_defenders = 0;
  int longest_delay = 0;
  int longest_sally = 0;
  int widest_brush = 0;  ///< As a radius.
};
LIMES_FIELDS(DesignRules, margin, yard, tower_gap, most_attackers, most_defenders, longest_delay,
             longest_sally, widest_brush)

struct PlannerRules {
  int reserve_percent = 0;  ///< The share of the guards who stay near the keep's door.
  int reserve_sally = 0;
  int sally = 0;   ///< Of the other guards, who go to meet the attackers at the wall.
  int sieges = 0;  ///< What a search spends unless it is told otherwise.
  int most_sieges = 0;
  int batch = 0;    ///< The sieges that are fought at once, between two choices of what to try.
  int parents = 0;  ///< The best plans so far, which the next batch varies.
  int longest_wait = 0;  ///< The most that a search adds to a delay at one go.
};
LIMES_FIELDS(PlannerRules, reserve_percent, reserve_sally, sally, sieges, most_sieges, batch,
             parents, longest_wait)

struct Rules {
  FieldRules field;
  FightRules fight;
  PlayRules play;
  DesignRules design;
  PlannerRules planner;
  BuildingRules buildings;
  Table<WorkKind> works;
  Table<TroopKind> troops;
};
LIMES_FIELDS(Rules, field, fight, play, design, planner, buildings, works, troops)

/// The limits of the engine, which no ruleset moves.
inline constexpr int longest_side = 256;
inline constexpr int most_troops = 5000;
inline constexpr int longest_siege = 1'000'000;

void check_rules(const Rules& rules, Faults& faults);
Result<Rules> read_rules(const std::vector<SourceFile>& files);

}  // namespace limes::siege
