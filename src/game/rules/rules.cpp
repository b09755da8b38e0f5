#include "game/rules/rules.hpp"

#include "game/mods/look_files.hpp"

namespace limes::game {
namespace {

void check_ground_rules(const GroundRules& ground, Faults& faults) {
  constexpr int smallest_with_room_for_walls = 60;
  faults.within(ground.side, smallest_with_room_for_walls, siege::longest_side);
  faults.within(ground.margin, 1, std::max(ground.side, smallest_with_room_for_walls) / 6);
  faults.within(ground.northern_latitude, 0, 100);
  for (const Scenery& scenery : ground.scenery) {
    for (const int* share : {&scenery.sea, &scenery.soil, &scenery.trees, &scenery.rock}) {
      faults.within(*share, 0, 100);
    }
  }
}

void check_troop_name(const std::string& name, const siege::Rules& siege, Faults& faults) {
  if (siege.troops.find(name)) return;
  std::vector<std::string> troops;
  for (const siege::TroopKind& troop : siege.troops) troops.push_back(troop.key);
  faults.expect(false, name, "cannot be \"" + name + "\"" + suggestion(name, troops));
}

}  // namespace

void check_troop_names(const empire::Rules& empire, const siege::Rules& siege, Faults& faults) {
  for (const empire::UnitType& unit : empire.units) {
    const bool fights = unit.attack > 0 || unit.defence > 0 || unit.bombard > 0;
    if (fights) check_troop_name(unit.troop, siege, faults);
  }
}

void check_troop_names(const city::Rules& city, const siege::Rules& siege, Faults& faults) {
  for (const city::BuildingType& building : city.buildings) {
    if (building.quarters) check_troop_name(building.quarters->troop, siege, faults);
  }
  for (const city::Army& army : city.armies) {
    for (const city::Contingent& part : army.troops) check_troop_name(part.troop, siege, faults);
  }
}

void check_campaign_rules(const CampaignRules& campaign, Faults& faults) {
  check_ground_rules(campaign.ground, faults);
  check_terms(campaign.charter, faults);
  check_terms(campaign.report, faults);
  check_assault_rules(campaign.assault, faults);
}

void check_rules(const Rules& rules, Faults& faults) {
  empire::check_rules(rules.empire, faults);
  city::check_rules(rules.city, faults);
  siege::check_rules(rules.siege, faults);
  check_campaign_rules(rules.campaign, faults);
  check_troop_names(rules.empire, rules.siege, faults);
  check_troop_names(rules.city, rules.siege, faults);
  check_looks(rules.looks, faults);
}

}  // namespace limes::game
