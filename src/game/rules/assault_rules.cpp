#include "game/rules/assault_rules.hpp"

namespace limes::game {

void check_assault_rules(const AssaultRules& assault, Faults& faults) {
  faults.within(assault.troops_per_hit_point, 1, 100);
  faults.within(assault.engines_per_hit_point, 1, 100);
  faults.within(assault.base_percent, 1, 1000);
  faults.within(assault.percent_per_point, 0, 1000);
  faults.within(assault.fortune_percent, 0, 99);
  faults.within(assault.trained_percent, 0, 1000);
  faults.within(assault.cells_per_shot, 0, 100);
  faults.within(assault.estimate_sieges, 1, 1000);
  faults.within(assault.drill_units_per_defender, 1, 10);
  faults.within(assault.camp_reach, 1, siege::longest_side);
  faults.within(assault.replays_kept, 1, 1000);
  for (const Mettle& mettle : assault.mettle) {
    faults.within(mettle.attack, 1, 1000);
    faults.within(mettle.defence, 1, 1000);
  }
}

}  // namespace limes::game
