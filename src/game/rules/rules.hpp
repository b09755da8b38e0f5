#pragma once

#include "city/city.hpp"
#include "empire/empire.hpp"
#include "game/rules/assault_rules.hpp"
#include "game/rules/looks.hpp"
#include "game/rules/terms.hpp"
#include "siege/siege.hpp"

namespace limes::game {

/// What a world tile of one terrain puts on the ground beside it, in percent.
struct Scenery {
  int sea = 0;
  int soil = 0;
  int trees = 0;
  int rock = 0;
  std::optional<city::Climate> climate;  ///< Where the terrain settles it, whatever the latitude.
};
LIMES_FIELDS(Scenery, sea, soil, trees, rock, climate)

struct GroundRules {
  int side = 0;
  int margin = 0;
  int northern_latitude = 0;  ///< Percent of the way from the equator to a pole.
  ById<empire::Terrain, Scenery> scenery;
};
LIMES_FIELDS(GroundRules, side, margin, northern_latitude, scenery)

/// The numbers that join the three scales.
struct CampaignRules {
  GroundRules ground;
  CharterRules charter;
  ReportRules report;
  AssaultRules assault;
};
LIMES_FIELDS(CampaignRules, ground, charter, report, assault)

struct Rules {
  empire::Rules empire;
  city::Rules city;
  siege::Rules siege;
  CampaignRules campaign;
  Looks looks;
};
LIMES_FIELDS(Rules, empire, city, siege, campaign, looks)

void check_campaign_rules(const CampaignRules& campaign, Faults& faults);

/// The other scales do not know the siege's troops, so they hold their names as text.
void check_troop_names(const city::Rules& city, const siege::Rules& siege, Faults& faults);
void check_troop_names(const empire::Rules& empire, const siege::Rules& siege, Faults& faults);

/// Every part, and the names that join them.
void check_rules(const Rules& rules, Faults& faults);

}  // namespace limes::game
