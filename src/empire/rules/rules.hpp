#pragma once

#include "base/faults.hpp"
#include "base/result.hpp"
#include "base/text.hpp"
#include "empire/borders/model.hpp"
#include "empire/rules/content.hpp"
#include "empire/rules/politics.hpp"
#include "empire/world/world_rules.hpp"

namespace limes::empire {

struct StartRules {
  Id<WorldSize> size;
  Id<Difficulty> difficulty;
  Id<Difficulty> ai_difficulty;  ///< Gives AIs their born content and ideal city count.
  GovernmentId government;
  std::vector<UnitTypeId> units;
  int gold = 0;
  int science_rate = 0;
};
LIMES_FIELDS(StartRules, size, difficulty, ai_difficulty, government, units, gold, science_rate)

struct Era {
  int turns = 0;  ///< The last era never ends.
  int years_per_turn = 0;
};
LIMES_FIELDS(Era, turns, years_per_turn)

struct CalendarRules {
  int first_year = 0;
  std::vector<Era> eras;
  int turn_limit = 0;
  int parts_of_year = 1;  ///< With 12, each era's `years_per_turn` counts months.
};
LIMES_FIELDS(CalendarRules, first_year, eras, turn_limit, parts_of_year)

struct BorderRules {
  BorderModel model = BorderModel::nearest;
  int factor = 0;
  int multiplier = 0;  ///< Kept for imported rules. It has no known meaning, and affects nothing.
  int doubling_years = 0;
};
LIMES_FIELDS(BorderRules, model, factor, multiplier, doubling_years)

struct ResistanceBand {
  int culture_percent = 0;  ///< The least that the captor's culture is of the nation's.
  int percent = 0;
};
LIMES_FIELDS(ResistanceBand, culture_percent, percent)

struct LoyaltyRules {
  std::vector<ResistanceBand> resistance;  ///< The first that is reached applies.
  int quelling_points = 0;
  int assimilation_turns = 0;
  int assimilation_percent = 0;
  int resister_weight = 0;   ///< In A of E-CULT-5.
  int memory_factor = 0;     ///< h.
  int disorder_percent = 0;  ///< m.
  int celebration_percent = 0;
  int inertia = 0;  ///< Z of E-CULT-5, halfway between the two capitals.
  int least_inertia = 0;
  int most_inertia = 0;
};
LIMES_FIELDS(LoyaltyRules, resistance, quelling_points, assimilation_turns, assimilation_percent,
             resister_weight, memory_factor, disorder_percent, celebration_percent, inertia,
             least_inertia, most_inertia)

struct LandRules {
  int road_commerce = 0;
  int river_commerce = 0;
  int lake_food = 0;
  int largest_lake = 0;
  int road_work = 0;
  int irrigation_work = 0;
  int mine_work = 0;
  int work_per_turn = 0;
  int captive_work_per_turn = 0;
  int road_steps_per_move = 1;  ///< Movement is counted in these steps.
  int fortress_work = 0;
  int planting_work = 0;
  TerrainId forest;
};
LIMES_FIELDS(LandRules, road_commerce, river_commerce, lake_food, largest_lake, road_work,
             irrigation_work, mine_work, work_per_turn, captive_work_per_turn, road_steps_per_move,
             fortress_work, planting_work, forest)

struct CityRules {
  int food_per_citizen = 0;
  int capital_commerce = 0;
  Yield placement_weights;
  int entertainer_luxury = 0;
  int taxman_gold = 0;
  int scientist_science = 0;
  int shields_per_gold = 1;
  int sale_percent = 0;
  std::vector<int> market_joy;  ///< For 1, 2, … luxuries.
  int celebration_size = 0;
  int hurry_gold_per_shield = 0;
  int hurry_shields_per_citizen = 1;
  int hurry_anger_turns = 1;
  int hurry_empty_percent = 100;  ///< Of the price, when the stock is empty.
};
LIMES_FIELDS(CityRules, food_per_citizen, capital_commerce, placement_weights, entertainer_luxury,
             taxman_gold, scientist_science, shields_per_gold, sale_percent, market_joy,
             celebration_size, hurry_gold_per_shield, hurry_shields_per_citizen, hurry_anger_turns,
             hurry_empty_percent)

/// Percentages, but for those named as thousandths.
struct CorruptionRules {
  int most = 0;
  int courthouse_relief = 0;
  int second_seat_relief = 0;
  int unlinked_distance = 0;
  int courthouse_thousandths = 0;
  int second_seat_thousandths = 0;
  int celebration_thousandths = 0;
};
LIMES_FIELDS(CorruptionRules, most, courthouse_relief, second_seat_relief, unlinked_distance,
             courthouse_thousandths, second_seat_thousandths, celebration_thousandths)

struct ResearchRules {
  int least_turns = 0;
  int most_turns = 0;
  int rivals_percent = 0;  ///< The 1.75 of E-TECH-1.
};
LIMES_FIELDS(ResearchRules, least_turns, most_turns, rivals_percent)

struct WarRules {
  RankId recruit;
  RankId trained;
  int fortified_percent = 0;
  int river_percent = 0;
  int walls_percent = 0;
  int walls_defence = 0;
  int land_works_defence = 0;
  int field_healing = 0;
  int city_healing = 0;
  int upgrade_gold_per_shield = 0;
  int fortress_percent = 0;
  int ship_sight = 1;
  int sentry_distance = 0;  ///< A sentry wakes for an armed rival this near.
  int sinking_percent = 0;
};
LIMES_FIELDS(WarRules, recruit, trained, fortified_percent, river_percent, walls_percent,
             walls_defence, land_works_defence, field_healing, city_healing,
             upgrade_gold_per_shield, fortress_percent, ship_sight, sentry_distance,
             sinking_percent)

struct KeptValue {
  std::string row;    ///< The key of the row that has it. Empty for a setting of the whole game.
  std::string value;  ///< A number or a key. Empty for an ability, which a row has or lacks.
};
LIMES_FIELDS(KeptValue, row, value)

/// E-SAVE-3: a field or an ability of imported rules, which is preserved and affects nothing.
struct KeptField {
  std::string key;
  std::vector<KeptValue> values;
};
LIMES_FIELDS(KeptField, key, values)

struct Rules {
  StartRules start;
  WorldRules world;
  CalendarRules calendar;
  BorderRules borders;
  LoyaltyRules loyalty;
  LandRules land;
  CityRules city;
  CorruptionRules corruption;
  ResearchRules research;
  WarRules war;
  RevolutionRules revolution;
  WearinessRules weariness;
  DealRules deals;
  BarbarianRules barbarians;
  ScoreRules score;
  VictoryRules victory;
  std::vector<Victory> victories;

  Table<Terrain> terrains;
  Table<Resource> resources;
  Table<Age> ages;
  Table<Tech> techs;
  Table<UnitType> units;
  Table<Rank> ranks;
  Table<Improvement> improvements;
  Table<Tier> tiers;
  Table<Government> governments;
  Table<Civilization> civilizations;
  Table<CultureLevel> culture_levels;
  Table<WorldSize> sizes;
  Table<Difficulty> difficulties;
  Table<Part> parts;
  Table<Trait> traits;
  Table<KeptField> uninterpreted;
};
LIMES_FIELDS(Rules, start, world, calendar, borders, loyalty, land, city, corruption, research, war,
             revolution, weariness, deals, barbarians, score, victory, victories, terrains,
             resources, ages, techs, units, ranks, improvements, tiers, governments, civilizations,
             culture_levels, sizes, difficulties, parts, traits, uninterpreted)

inline bool is_enabled(const Rules& rules, Victory victory) {
  return std::ranges::count(rules.victories, victory) > 0;
}

void check_rules(const Rules& rules, Faults& faults);
Result<Rules> read_rules(const std::vector<SourceFile>& files);

}  // namespace limes::empire
