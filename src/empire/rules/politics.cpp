#include "empire/rules/rules.hpp"

namespace limes::empire {

void check_politics(const Rules& rules, Faults& faults) {
  const RevolutionRules& revolution = rules.revolution;
  faults.each_within(1, 100, revolution.least_turns, rules.weariness.fading);
  faults.each_within(revolution.least_turns, 100, revolution.most_turns);
  faults.each_within(0, 100, revolution.most_extra_turns, rules.weariness.rallying_percent);
  faults.expect(rules.start.government != revolution.anarchy, rules.start.government,
                "must not be anarchy");
  const WearinessRules& weariness = rules.weariness;
  faults.each_within(-100, 100, weariness.per_turn_abroad, weariness.per_unit_lost,
                     weariness.per_city_lost, weariness.when_attacked);
  for (const WearinessBand& band : weariness.bands) faults.each_within(0, 100, band.percent);

  const DealRules& deals = rules.deals;
  faults.each_within(1, 1000, deals.turns, deals.asking_percent, deals.least_asking_percent,
                     deals.map_tiles_per_gold);
  faults.each_within(-100, 100, deals.attitude_per_deal, deals.attitude_for_common_enemy,
                     deals.attitude_per_breach, deals.attitude_at_war);
  faults.each_within(0, 10'000, deals.payment_worth, deals.resource_worth, deals.citizen_worth,
                     deals.worker_worth, deals.contact_worth, deals.passage_worth,
                     deals.alliance_worth, deals.embargo_worth, deals.defence_worth,
                     deals.peace_worth, deals.stubborn_worth);
  faults.each_within(1, 100, deals.city_reluctance);

  const BarbarianRules& barbarians = rules.barbarians;
  faults.expect(rules.civilizations[barbarians.civilization].barbarian, barbarians.civilization,
                "must be marked as barbarian");
  faults.each_within(0, 100, barbarians.camp_percent, barbarians.camps_per_player,
                     barbarians.camp_size, barbarians.spawn_percent, barbarians.uprising,
                     barbarians.loot_percent, barbarians.hut_raiders, barbarians.raid_steps);
  faults.each_within(0, 10'000, barbarians.camp_gold, barbarians.hut_gold);
  faults.each_within(0, 10, barbarians.hut_map_radius);
  for (const HutChance& chance : barbarians.huts) faults.each_within(0, 1000, chance.weight);
  for (const UnitTypeId& unit : barbarians.units) {
    const UnitType& type = rules.units[unit];
    const bool faulty_itself = type.attack < 0 || type.defence < 0;
    faults.expect(type.is_soldier() || faulty_itself, unit, "must be a soldier");
  }
  const auto expect_on_land = [&](const UnitTypeId& unit) {
    faults.expect(!rules.units[unit].sails, unit, "must not be a ship");
  };
  expect_on_land(barbarians.hut_warrior);
  expect_on_land(barbarians.hut_settler);

  const ScoreRules& score = rules.score;
  faults.each_within(0, 10, score.tile, score.happy, score.content, score.specialist);

  const VictoryRules& victory = rules.victory;
  faults.each_within(1, 100, victory.land_percent, victory.population_percent,
                     victory.culture_percent, victory.culture_lead, victory.vote_interval,
                     victory.candidate_percent);
  faults.each_within(1, 10'000'000, victory.city_culture);
  faults.expect(!is_enabled(rules, Victory::project) || !rules.parts.empty(), rules.victories,
                "has the project, which needs parts");
  for (const Part& part : rules.parts) faults.each_within(1, 10'000, part.count, part.cost);
  for (const Trait& trait : rules.traits) {
    faults.each_within(0, 10, trait.work, trait.ship_moves, trait.centre.food, trait.centre.shields,
                       trait.centre.commerce);
    if (trait.unit) expect_on_land(*trait.unit);
  }
}

}  // namespace limes::empire
