#pragma once

#include "city/city.hpp"
#include "siege/siege.hpp"

namespace limes::game {

/// Percentages that even out the kinds of troop, so that a unit is worth what the empire says.
struct Mettle {
  int attack = 100;
  int defence = 100;
};
LIMES_FIELDS(Mettle, attack, defence)

struct AssaultRules {
  int troops_per_hit_point = 0;
  int engines_per_hit_point = 0;
  int base_percent = 0;              ///< Of a troop's harm and health, before the unit's strength.
  int percent_per_point = 0;         ///< Added for each point of attack or modified defence.
  int fortune_percent = 0;           ///< The most that the day adds to a company, or takes from it.
  int trained_percent = 0;           ///< Added for a town's soldier who has been to the academy.
  int cells_per_shot = 0;            ///< Of wall, brought down by a bombardment that hits.
  int estimate_sieges = 0;           ///< Fought to estimate the odds of an assault.
  int drill_units_per_defender = 0;  ///< The size of the army in a campaign's drill.
  int camp_reach = 0;                ///< Invaders form up within this many cells of their entry.
  int replays_kept = 0;
  ById<siege::TroopKind, Mettle> mettle;

  /// What a building is in a siege, where it is more than an obstacle.
  ById<city::BuildingType, std::optional<Id<siege::WorkKind>>> works;
};
LIMES_FIELDS(AssaultRules, troops_per_hit_point, engines_per_hit_point, base_percent,
             percent_per_point, fortune_percent, trained_percent, cells_per_shot, estimate_sieges,
             drill_units_per_defender, camp_reach, replays_kept, mettle, works)

void check_assault_rules(const AssaultRules& assault, Faults& faults);

}  // namespace limes::game
