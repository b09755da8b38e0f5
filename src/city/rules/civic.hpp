#pragma once

#include "city/rules/content.hpp"

/// The rules of public life: gods, festivals, chance, crime and the emperor.
namespace limes::city {

/// What a god or chance can do to a town. rules/city/gods.toml says what each one's amount means.
LIMES_ENUM(Effect, bless_farms, blight_farms, double_exports, sink_ships, storm, fill_granary,
           spoil_store, burn_store, doom_invaders, uprising, disband_legion, cheer, gloom,
           pestilence, raise_rome_wage, lower_rome_wage, stop_land_trade, stop_sea_trade,
           foul_water, lose_building)

struct Act {
  Effect effect = Effect::cheer;
  int amount = 0;
  int limit = 0;
  Bands health;  ///< The change in the town's health, by what it was.
  std::optional<TypeId> building;
};
LIMES_FIELDS(Act, effect, amount, limit, health, building)

struct God {
  std::string key;
  Id<Service> service;
  bool jealous = true;  ///< Whether it matters to have the most temples, or the fewest.
  Act blessing;
  Act curse;
  Act fury;
};
LIMES_FIELDS(God, key, service, jealous, blessing, curse, fury)

struct ReligionRules {
  int content_mood = 0;
  int most_coverage = 0;
  int fresh_festival = 0;
  int festival_memory = 0;
  int most_temples = 0;
  int fewest_temples = 0;
  Bands floor;
  int draws = 0;
  Bands wrath_by_mood;
  int most_wrath = 0;
  int sullen_below = 0;
  bool drawn_god_acts = false;
  int curse_wrath = 0;
  int curse_months = 0;
  int fury_months = 0;
  int after_blessing = 0;
  int after_curse = 0;
  int after_fury = 0;
  int blessed_pace = 0;
  int uprising = 0;
  int festival_cooldown = 0;
  GoodId festival_wine;
};
LIMES_FIELDS(ReligionRules, content_mood, most_coverage, fresh_festival, festival_memory,
             most_temples, fewest_temples, floor, draws, wrath_by_mood, most_wrath, sullen_below,
             drawn_god_acts, curse_wrath, curse_months, fury_months, after_blessing, after_curse,
             after_fury, blessed_pace, uprising, festival_cooldown, festival_wine)

/// C-FEST-1.
struct Festival {
  std::string key;
  int cost = 0;
  int people_per_denarius = 1;
  int people_per_load = 0;  ///< Of wine; 0 where none is drunk.
  int months = 0;
  std::array<int, 2> gains{};
};
LIMES_FIELDS(Festival, key, cost, people_per_denarius, people_per_load, months, gains)

/// C-EVENT-1.
struct RandomEvent {
  std::string key;
  int chance = 0;
  Act act;
};
LIMES_FIELDS(RandomEvent, key, chance, act)

struct EntertainmentRules {
  int show_days = 0;
  int bonus_divisor = 0;
  bool full_bill_lingers = false;
};
LIMES_FIELDS(EntertainmentRules, show_days, bonus_divisor, full_bill_lingers)

struct CrimeRules {
  int content_from = 0;
  int draws = 0;
  Bands restraint;
  int riot_city_below = 0;
  int riot_house_below = 0;
  int theft_city_below = 0;
  int theft_house_below = 0;
  int theft_percent = 0;
  int theft_above = 0;
  int most_stolen = 0;
  int most_stolen_spread = 0;
  int protest_days = 0;
  int riot_relief = 0;
  Bands rioters;
  int wrecking_ticks = 0;
  int riot_days = 0;
  int call_range = 0;
  IdSet<BuildingType> spared;
  Id<WalkerType> protester;
  Id<WalkerType> rioter;
};
LIMES_FIELDS(CrimeRules, content_from, draws, restraint, riot_city_below, riot_house_below,
             theft_city_below, theft_house_below, theft_percent, theft_above, most_stolen,
             most_stolen_spread, protest_days, riot_relief, rioters, wrecking_ticks, riot_days,
             call_range, spared, protester, rioter)

/// C-WALK-13.
struct WildlifeRules {
  int range = 0;
  int rest_ticks = 0;
  int hunting_range = 0;
};
LIMES_FIELDS(WildlifeRules, range, rest_ticks, hunting_range)

struct Rank {
  std::string key;
  int salary = 0;  ///< A month.
};
LIMES_FIELDS(Rank, key, salary)

/// C-FAV-2.
struct Gift {
  std::string key;
  int cost = 0;
  int savings_divisor = 1;
  Bands favour;  ///< By the gifts that the emperor still remembers.
};
LIMES_FIELDS(Gift, key, cost, savings_divisor, favour)

struct EmperorRules {
  int gift_memory = 0;
  bool gifts_forgotten_together = false;
  int modest_salary = 0;
  int salary_per_rank = 0;
  int journey_months = 0;
  int missed = 0;
  int grace_months = 0;
  int late_divisor = 0;
  int withdrawn = 0;
  GoodId arms;
  int first_debt = 0;
  int debt_months = 0;
  int long_debt = 0;
  int debtor_ceiling = 0;
};
LIMES_FIELDS(EmperorRules, gift_memory, gifts_forgotten_together, modest_salary, salary_per_rank,
             journey_months, missed, grace_months, late_divisor, withdrawn, arms, first_debt,
             debt_months, long_debt, debtor_ceiling)

using GodId = Id<God>;

}  // namespace limes::city
