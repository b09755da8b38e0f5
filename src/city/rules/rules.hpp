#pragma once

#include "base/faults.hpp"
#include "base/result.hpp"
#include "base/text.hpp"
#include "city/rules/civic.hpp"
#include "city/rules/economy.hpp"
#include "city/rules/governing.hpp"

/// The numbers of each system. rules/city explains them one by one.
namespace limes::city {

inline constexpr int oldest_age = 99;
inline constexpr int decades_of_life = 10;
using ByDecade = std::array<int, decades_of_life>;

struct TimeRules {
  int ticks_per_day = 0;
  int days_per_month = 0;
  int months_per_year = 0;
  int months_remembered = 0;

  int ticks_per_month() const { return ticks_per_day * days_per_month; }
  int ticks_per_year() const { return ticks_per_month() * months_per_year; }
};
LIMES_FIELDS(TimeRules, ticks_per_day, days_per_month, months_per_year, months_remembered)

struct StartRules {
  Id<Difficulty> difficulty;
  int year = 0;
  int funds = 0;
  int rescue = 0;
  std::vector<std::vector<TypeId>> first_steps;
};
LIMES_FIELDS(StartRules, difficulty, year, funds, rescue, first_steps)

struct LayoutRules {
  int clearing_cost = 0;
  int longest_bridge = 0;
  int wall_radius = 0;
  int wall_leeway = 0;
  Appeal rubble;
  int waterside_bonus = 0;
  Bands height_bonus;
};
LIMES_FIELDS(LayoutRules, clearing_cost, longest_bridge, wall_radius, wall_leeway, rubble,
             waterside_bonus, height_bonus)

struct WalkingRules {
  int steps_per_tile = 0;
  int reach = 0;
  int most_routes = 0;
  bool patrols_cross_gardens = false;
  bool patrols_cross_gates = false;
  bool carts_cross_gardens = false;
  bool rubble_is_passable = false;
  bool clockwise_doors = false;
  bool errands_serve = false;
  int head_start = 0;
  bool patrols_retrace = false;
  bool fair_patrols = false;
  int urgent_percent = 0;
  int granary_near = 0;
  Id<WalkerType> recruiter;
  Id<WalkerType> carter;
  Id<WalkerType> buyer;
  Id<WalkerType> immigrant;
  Id<WalkerType> emigrant;
  Id<WalkerType> homeless;
};
LIMES_FIELDS(WalkingRules, steps_per_tile, reach, most_routes, patrols_cross_gardens,
             patrols_cross_gates, carts_cross_gardens, rubble_is_passable, clockwise_doors,
             errands_serve, head_start, patrols_retrace, fair_patrols, urgent_percent, granary_near,
             recruiter, carter, buyer, immigrant, emigrant, homeless)

struct HousingRules {
  int road_reach = 0;
  int days_without_road = 0;
  int days_cut_off = 0;
  int days_to_decline = 0;
  int merge_block = 0;
  int merge_lots = 0;
  int service_days = 0;
  int residents_per_unit = 0;
  int months_of_supply = 0;
  int days_between_wares = 0;
  GoodId wine;
  bool breaks_up_neighbours = false;
};
LIMES_FIELDS(HousingRules, road_reach, days_without_road, days_cut_off, days_to_decline,
             merge_block, merge_lots, service_days, residents_per_unit, months_of_supply,
             days_between_wares, wine, breaks_up_neighbours)

struct PeopleRules {
  std::vector<ByDecade> death_rates;
  ByDecade birth_rates{};
  int arrival_ages = 0;
  int arrival_old = 0;
  int arrival_rejuvenation = 0;
  int arrival_child = 0;
  int arrival_parent_gap = 0;
  int last_school_age = 0;
  int last_academy_age = 0;
};
LIMES_FIELDS(PeopleRules, death_rates, birth_rates, arrival_ages, arrival_old, arrival_rejuvenation,
             arrival_child, arrival_parent_gap, last_school_age, last_academy_age)

struct HealthRules {
  int start = 0;
  int from_population = 0;
  int monthly_change = 0;
  int half_cared_divisor = 0;
  Id<Service> care;
  int plague_below = 0;
  int plague_draws = 0;
  int sick_percent = 0;
  int sick_percent_spread = 0;
  int after_plague = 0;
  Id<Service> cure;
};
LIMES_FIELDS(HealthRules, start, from_population, monthly_change, half_cared_divisor, care,
             plague_below, plague_draws, sick_percent, sick_percent_spread, after_plague, cure)

struct SentimentRules {
  int days_between = 0;
  int without_houses = 0;
  int newcomer_bonus = 0;
  int hamlet_below = 0;
  int village_below = 0;
  int village_floor = 0;
  Bands tax;
  Bands wage;
  int low_wage_divisor = 0;
  Bands unemployment;
  Bands worst_for_unemployment;
  Bands food_kinds;
  int worst_hunger = 0;
  Bands tents;
  Bands tents_beside_large_houses;
  Bands tents_beside_patricians;
};
LIMES_FIELDS(SentimentRules, days_between, without_houses, newcomer_bonus, hamlet_below,
             village_below, village_floor, tax, wage, low_wage_divisor, unemployment,
             worst_for_unemployment, food_kinds, worst_hunger, tents, tents_beside_large_houses,
             tents_beside_patricians)

struct MigrationRules {
  Bands by_sentiment;
  int party = 0;
  int ample_room = 0;
  int reversal_days = 0;
  int nobody_leaves_until = 0;
  int leaving_over_cap = 0;
};
LIMES_FIELDS(MigrationRules, by_sentiment, party, ample_room, reversal_days, nobody_leaves_until,
             leaving_over_cap)

struct LabourRules {
  int youngest = 0;
  int oldest = 0;
  int working_percent = 0;
  std::optional<int> fixed_percent;
  int most_access = 0;
  int recruiter_limit = 0;
};
LIMES_FIELDS(LabourRules, youngest, oldest, working_percent, fixed_percent, most_access,
             recruiter_limit)

struct HazardRules {
  int bad_day_odds = 0;
  int damage = 0;
  int bad_day_damage = 0;
  int damage_limit = 0;
  int fire_risk = 0;
  ByClimate fire_percent;
  ByClimate extra_fire_risk;
  int fire_limit = 0;
  int burns_days = 0;
  int burns_days_spread = 0;
  ByClimate days_between_sparks;
  int spark_odds = 0;
  int call_range = 0;
  int event_draws = 0;
};
LIMES_FIELDS(HazardRules, bad_day_odds, damage, bad_day_damage, damage_limit, fire_risk,
             fire_percent, extra_fire_risk, fire_limit, burns_days, burns_days_spread,
             days_between_sparks, spark_odds, call_range, event_draws)

struct FinanceRules {
  int debt_limit = 0;
  int interest_percent = 0;
  int rome_wage = 0;
  int most_wage = 0;
  int tax_rate = 0;
  int most_tax_rate = 0;
  int registered_days = 0;
  bool taxes_by_register = false;
  int rescue_at = 0;
  int rescue_grants = 0;
  int rescue_loans = 0;
  bool endless_loans = false;
  int tribute_percent = 0;
  Bands least_tribute;
  Bands least_tribute_at_a_loss;
};
LIMES_FIELDS(FinanceRules, debt_limit, interest_percent, rome_wage, most_wage, tax_rate,
             most_tax_rate, registered_days, taxes_by_register, rescue_at, rescue_grants,
             rescue_loans, endless_loans, tribute_percent, least_tribute, least_tribute_at_a_loss)

struct ProsperityRules {
  int gain = 0;
  int loss = 0;
  Bands unemployment;
  Bands wage;
  Bands food_kinds;
  Bands humble_share;
  Bands patrician_share;
  int unpaid_tribute = 0;
  int rescue = 0;
  int show = 0;
};
LIMES_FIELDS(ProsperityRules, gain, loss, unemployment, wage, food_kinds, humble_share,
             patrician_share, unpaid_tribute, rescue, show)

struct RatingRules {
  Bands temple_culture;
  bool temples_by_god = false;
  ProsperityRules prosperity;
  Bands peace_by_calm_years;
  int peace_for_crime = 0;
  int peace_for_riot = 0;
  int peace_per_ruin = 0;
  IdSet<BuildingType> ruins_not_counted;
  int most_ruins_counted = 0;
  int yearly_favour = 0;
  Bands favour_by_unpaid_years;
};
LIMES_FIELDS(RatingRules, temple_culture, temples_by_god, prosperity, peace_by_calm_years,
             peace_for_crime, peace_for_riot, peace_per_ruin, ruins_not_counted, most_ruins_counted,
             yearly_favour, favour_by_unpaid_years)

struct Rules {
  Table<Difficulty> difficulties;
  Table<Good> goods;
  Table<Sector> sectors;
  Table<Service> services;
  Table<WalkerType> walkers;
  Table<HouseLevel> houses;
  Table<BuildingType> buildings;
  Table<StockBlueprint> blueprints;
  Table<Show> shows;
  Table<God> gods;
  Table<Festival> festivals;
  Table<RandomEvent> events;
  Table<Rank> ranks;
  Table<Gift> gifts;
  Table<Army> armies;
  Table<Focus> focuses;
  Table<Amenity> amenities;
  TimeRules time;
  StartRules start;
  LayoutRules layout;
  WalkingRules walking;
  HousingRules housing;
  PeopleRules people;
  HealthRules health;
  SentimentRules sentiment;
  MigrationRules migration;
  LabourRules labour;
  HazardRules hazards;
  SupplyRules supply;
  FishingRules fishing;
  TradeRules trade;
  WarRules war;
  FinanceRules finance;
  RatingRules ratings;
  EntertainmentRules entertainment;
  ReligionRules religion;
  CrimeRules crime;
  WildlifeRules wildlife;
  EmperorRules emperor;
  GoverningRules governing;

  /// The first type of a form. Only of `building` and `gate` are there several.
  TypeId type_of(Form form) const;
};
LIMES_FIELDS(Rules, difficulties, goods, sectors, services, walkers, houses, buildings, blueprints,
             shows, gods, festivals, events, ranks, gifts, time, start, layout, walking, housing,
             people, health, sentiment, migration, labour, hazards, supply, finance, ratings,
             entertainment, religion, crime, wildlife, emperor, armies, fishing, trade, war,
             focuses, amenities, governing)

void check_rules(const Rules& rules, Faults& faults);
Result<Rules> read_rules(const std::vector<SourceFile>& layers);

}  // namespace limes::city
