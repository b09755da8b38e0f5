#include "siege/rules.hpp"

#include <fmt/core.h>

#include "base/maths.hpp"
#include "base/schema/toml.hpp"

namespace limes::siege {
namespace {

constexpr int largest_figure = 100'000;

/// A board full of these still costs less than an int can hold.
constexpr int dearest = 10'000;

void check_work_kind(const WorkKind& kind, Faults& faults) {
  faults.within(kind.size, 1, longest_side);
  faults.within(kind.strength, 1, 10 * largest_figure);
  faults.within(kind.range_bonus, 0, longest_side);
  faults.within(kind.cost, 0, dearest);
  if (kind.most) faults.within(*kind.most, 0, longest_side * longest_side);
  faults.within(kind.range, 0, longest_side);
  faults.within(kind.reload, 1, largest_figure);
  faults.within(kind.crowd, kind.form == WorkForm::oil ? 1 : 0, most_troops);
  faults.within(kind.harm, 0, largest_figure);
  faults.expect(!kind.is_trap() || kind.size == 1, kind.size, "must be 1 for a trap");
  faults.expect(!kind.platform || kind.is_rampart(), kind.platform,
                "is only for a wall, a gate or a tower");
}

void check_troop_kind(const TroopKind& kind, Faults& faults) {
  faults.within(kind.health, 1, largest_figure);
  faults.within(kind.pace, 1, largest_figure);
  faults.within(kind.reload, 1, largest_figure);
  faults.within(kind.harm_to_troops, 0, largest_figure);
  faults.within(kind.harm_to_works, 0, largest_figure);
  if (kind.harm_to_moats) faults.within(*kind.harm_to_moats, 0, largest_figure);
  faults.within(kind.range, 1, longest_side);
  faults.within(kind.cost, 0, dearest);
  if (kind.most) faults.within(*kind.most, 0, most_troops);
}

void check_design(const DesignRules& design, Faults& faults) {
  faults.within(design.margin, 1, longest_side);
  faults.within(design.yard, 0, longest_side);
  faults.within(design.tower_gap, 0, longest_side);
  faults.within(design.most_attackers, 0, most_troops);
  faults.within(design.most_defenders, 0, most_troops);
  faults.within(design.longest_delay, 0, longest_siege);
  faults.within(design.longest_sally, 0, longest_side);
  faults.within(design.widest_brush, 0, longest_side);
}

void check_planner(const PlannerRules& planner, Faults& faults) {
  faults.within(planner.sally, 0, longest_side);
  faults.within(planner.reserve_percent, 0, 100);
  faults.within(planner.reserve_sally, 0, longest_side);
  faults.within(planner.most_sieges, 0, largest_figure);
  faults.within(planner.sieges, 0, planner.most_sieges);
  faults.within(planner.batch, 1, 1000);
  faults.within(planner.parents, 1, 1000);
  faults.within(planner.longest_wait, 0, longest_siege);
}

/// S-FIELD-3: were a tower no heavier than a wall, troops would queue at what they cannot harm.
void check_tower_weight(const Rules& rules, Faults& faults) {
  const auto must_outweigh = [&](std::string_view name, int blows) {
    const int weight = 1 + blows;
    faults.expect(rules.field.tower_weight > weight, rules.field.tower_weight,
                  fmt::format("must exceed the weight of anything breakable, and {} weighs {}",
                              name, weight));
  };
  for (const WorkKind& kind : rules.works) {
    if (kind.form != WorkForm::tower) must_outweigh(kind.key, kind.strength);
  }
  for (const TroopKind& kind : rules.troops) {
    must_outweigh(kind.key, divide_up(kind.health, rules.field.blow));
  }
  must_outweigh("the strongest city building", rules.buildings.most_strength);
}

}  // namespace

void check_rules(const Rules& rules, Faults& faults) {
  faults.within(rules.field.blow, 1, 1000);
  faults.within(rules.field.tower_weight, 1, 1'000'000'000);
  faults.within(rules.fight.least_harm_percent, 0, 1000);
  faults.within(rules.fight.most_harm_percent, rules.fight.least_harm_percent, 1000);
  faults.within(rules.fight.cover_percent, 0, 100);
  faults.within(rules.fight.breach_held_within, 0, longest_side);
  faults.within(rules.play.keep_size, 1, longest_side);
  faults.within(rules.play.stall_cycles, 1, longest_siege);
  faults.within(rules.play.most_cycles, 1, longest_siege);
  check_design(rules.design, faults);
  check_planner(rules.planner, faults);
  faults.within(rules.buildings.most_strength, 1, 10 * largest_figure);
  const Id<WorkKind> building = rules.buildings.kind;
  faults.expect(rules.works.contains(building) && rules.works[building].form == WorkForm::building,
                rules.buildings.kind, R"(must name a work whose form is "building")");
  for (const WorkKind& kind : rules.works) check_work_kind(kind, faults);
  for (const TroopKind& kind : rules.troops) check_troop_kind(kind, faults);
  if (faults.empty()) check_tower_weight(rules, faults);
}

Result<Rules> read_rules(const std::vector<SourceFile>& files) {
  return read_toml<Rules>(files, check_rules);
}

}  // namespace limes::siege
