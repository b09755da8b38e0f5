#pragma once

#include "base/faults.hpp"
#include "empire/rules/content.hpp"

/// The numbers of revolution, diplomacy, barbarians, score and victory.
namespace limes::empire {

/// E-GOV-2.
struct RevolutionRules {
  GovernmentId anarchy;
  int least_turns = 0;
  int most_turns = 0;
  int most_extra_turns = 0;  ///< For a large realm.
};
LIMES_FIELDS(RevolutionRules, anarchy, least_turns, most_turns, most_extra_turns)

struct WearinessBand {
  int above = 0;
  int percent = 0;
};
LIMES_FIELDS(WearinessBand, above, percent)

/// E-MOOD-4.
struct WearinessRules {
  int per_turn_abroad = 0;
  int per_unit_lost = 0;
  int per_city_lost = 0;
  int when_attacked = 0;
  int fading = 1;                    ///< In peace, one part in this many goes each turn.
  int rallying_percent = 0;          ///< Joy from negative points.
  std::vector<WearinessBand> bands;  ///< In rising order.
};
LIMES_FIELDS(WearinessRules, per_turn_abroad, per_unit_lost, per_city_lost, when_attacked, fading,
             rallying_percent, bands)

/// E-DIP-2 and E-DIP-3. Worths are in gold.
struct DealRules {
  int turns = 0;
  int attitude_per_deal = 0;
  int attitude_for_common_enemy = 0;
  int attitude_per_breach = 0;
  int attitude_at_war = 0;
  int asking_percent = 0;
  int least_asking_percent = 0;  ///< However good the attitude.
  int payment_worth = 0;         ///< For each gold a turn.
  int resource_worth = 0;        ///< For each of the valuer's cities.
  int citizen_worth = 0;
  int city_reluctance = 1;  ///< An AI parts with a city for this many times what it would pay.
  int worker_worth = 0;
  int contact_worth = 0;
  int map_tiles_per_gold = 1;
  int passage_worth = 0;
  int alliance_worth = 0;
  int embargo_worth = 0;
  int defence_worth = 0;
  int peace_worth = 0;
  int stubborn_turns = 0;  ///< After a war starts or it takes a city, an AI wants pay for peace:
  int stubborn_worth = 0;  ///< this much, and `peace_worth` for each city that it is ahead.
};
LIMES_FIELDS(DealRules, turns, attitude_per_deal, attitude_for_common_enemy, attitude_per_breach,
             attitude_at_war, asking_percent, least_asking_percent, payment_worth, resource_worth,
             citizen_worth, city_reluctance, worker_worth, contact_worth, map_tiles_per_gold,
             passage_worth, alliance_worth, embargo_worth, defence_worth, peace_worth,
             stubborn_turns, stubborn_worth)

LIMES_ENUM(HutFind, barbarians, tech, gold, warrior, settler, map, town)

struct HutChance {
  HutFind find = HutFind::gold;
  int weight = 0;
};
LIMES_FIELDS(HutChance, find, weight)

/// E-BARB.
struct BarbarianRules {
  CivilizationId civilization;
  int first_turn = 0;
  int camp_percent = 0;
  int camps_per_player = 0;
  int camp_size = 0;
  int spawn_percent = 0;
  int uprising = 0;
  int raid_steps = 0;  ///< How far raiders go for a city.
  int camp_gold = 0;
  int loot_percent = 0;
  RankId rank;
  ById<Age, UnitTypeId> units;
  std::vector<HutChance> huts;  ///< What shares the chance that barbarians leave.
  int hut_gold = 0;
  int hut_raiders = 0;
  int hut_map_radius = 0;
  UnitTypeId hut_warrior;
  UnitTypeId hut_settler;
};
LIMES_FIELDS(BarbarianRules, civilization, first_turn, camp_percent, camps_per_player, camp_size,
             spawn_percent, uprising, raid_steps, camp_gold, loot_percent, rank, units, huts,
             hut_gold, hut_raiders, hut_map_radius, hut_warrior, hut_settler)

LIMES_ENUM(Victory, conquest, domination, culture, diplomacy, project, time)

/// E-WIN-9: the points for each, a round.
struct ScoreRules {
  int tile = 0;
  int happy = 0;
  int content = 0;
  int specialist = 0;
};
LIMES_FIELDS(ScoreRules, tile, happy, content, specialist)

/// E-WIN.
struct VictoryRules {
  int land_percent = 0;
  int population_percent = 0;
  int city_culture = 0;
  int culture_percent = 100;  ///< Of both culture goals.
  int culture_lead = 0;       ///< Times every rival's.
  int vote_interval = 0;
  int candidate_percent = 0;
};
LIMES_FIELDS(VictoryRules, land_percent, population_percent, city_culture, culture_percent,
             culture_lead, vote_interval, candidate_percent)

struct Rules;
void check_politics(const Rules& rules, Faults& faults);

}  // namespace limes::empire
