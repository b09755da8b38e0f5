#include "base/maths.hpp"
#include "city/blueprints/blueprint.hpp"
#include "city/rules/bounds.hpp"

/// The bounds are wide. They are there so that no rule divides by zero or overflows.
namespace limes::city {
namespace {

void check_climates(Faults& faults, const ByClimate& values, int least, int most) {
  faults.each_within(least, most, values.central, values.northern, values.desert);
}

void check_appeal(Faults& faults, const Appeal& appeal) {
  faults.each_within(-50, 50, appeal.value, appeal.step_size);
  faults.within(appeal.step, 1, 10);
  faults.within(appeal.range, 0, 8);
}

void check_patrol(Faults& faults, const Patrol& patrol) {
  faults.within(patrol.limit, 1, 200);
  faults.within(patrol.long_limit, 0, 200);
  faults.within(patrol.party, 1, 16);
  for (const int& wait : patrol.waits) faults.within(wait, 0, 1000);
  faults.expect(patrol.service.has_value() == (patrol.duty == Duty::service), patrol.duty,
                "goes with a service exactly when it is \"service\"");
}

void check_building_type(Faults& faults, const BuildingType& type) {
  faults.each_within(1, longest_building, type.width, type.height);
  faults.each_within(0, 10'000, type.cost, type.stores_food, type.worshippers);
  faults.each_within(0, 1000, type.posts, type.recruits_until);
  check_appeal(faults, type.appeal);
  check_climates(faults, type.water_reach, 0, type.waterwork == Waterwork::fountain ? 7 : 30);
  if (type.patrol) check_patrol(faults, *type.patrol);
  faults.within(type.covers, 0, 1'000'000);
  faults.expect(!type.venue || (type.patrol && type.patrol->service), type,
                "is a venue, so its patrol must bring a service");
  faults.expect(!type.trains || !type.patrol, type, "cannot both train performers and patrol");

  const bool has_work = type.patrol || type.trains || type.waterwork == Waterwork::fountain;
  faults.expect(type.posts > 0 || !has_work, type, "has work to do, so it needs posts");
  faults.expect(type.posts == 0 || type.sector, type, "has posts, so it needs a sector");
  const bool fortified = type.form == Form::gate || type.form == Form::keep;
  faults.expect(type.form != Form::keep || !type.menu, type, "cannot be in the build menu");
  if (type.form == Form::building) return;
  faults.expect(type.posts == 0, type, "cannot have posts in this form");
  faults.expect(fortified || type.width * type.height == 1, type, "must be one tile in this form");
}

void check_building_types(Faults& faults, const Rules& rules) {
  for (const BuildingType& type : rules.buildings) check_building_type(faults, type);
  for (const Form form :
       {Form::plot, Form::road, Form::plaza, Form::bridge, Form::garden, Form::aqueduct, Form::wall,
        Form::keep, Form::roadblock, Form::ship_bridge}) {
    faults.expect(std::ranges::count(rules.buildings, form, &BuildingType::form) == 1,
                  rules.buildings,
                  "needs exactly one type of each form but \"building\" and \"gate\"");
  }
  faults.expect(std::ranges::count(rules.buildings, Form::gate, &BuildingType::form) > 0,
                rules.buildings, "needs a type of the form \"gate\"");
}

void check_content(Faults& faults, const Rules& rules) {
  for (const Difficulty& level : rules.difficulties) {
    faults.each_within(0, 1000, level.money_percent, level.enemy_percent);
    faults.each_within(0, 100, level.favour, level.sentiment);
  }
  for (const Sector& sector : rules.sectors) faults.within(sector.draw, 1, 100);
  for (const Service& service : rules.services) {
    faults.within(service.points, 0, 100);
    if (!service.culture.empty()) check_bands(faults, service.culture);
  }
  for (const WalkerType& walker : rules.walkers) faults.within(walker.steps_per_tick, 1, 100);
  faults.expect(!rules.houses.empty(), rules.houses, "needs at least one level");
  int side = 0;
  for (const HouseLevel& level : rules.houses) {
    // A house grows by one tile at a time.
    if (faults.within(level.side, std::max(1, side), std::min(4, side + 1))) side = level.side;
    faults.within(level.capacity, 1, 500);
    faults.within(level.prosperity, 0, 10'000);
    faults.each_within(-100, 100, level.decline_at, level.grow_at);
    faults.each_within(0, 100, level.tax_multiplier, level.fire_risk, level.needs.food_kinds);
    check_appeal(faults, level.appeal);
  }
}

void check_streets(Faults& faults, const Rules& rules) {
  faults.within(rules.time.ticks_per_day, 25, 100);
  faults.each_within(1, 40, rules.time.days_per_month, rules.time.months_per_year);
  faults.within(rules.time.months_remembered, 0, 12'000);
  faults.within(rules.start.year, -10'000, 10'000);
  faults.each_within(0, most_money, rules.start.funds, rules.start.rescue);
  for (const auto& step : rules.start.first_steps) faults.expect(!step.empty(), step, "is empty");

  const LayoutRules& layout = rules.layout;
  faults.each_within(0, 100, layout.clearing_cost, layout.longest_bridge, layout.waterside_bonus);
  faults.within(layout.wall_radius, 10, 40);
  faults.within(layout.wall_leeway, 1, 9);
  check_appeal(faults, layout.rubble);
  check_bands(faults, layout.height_bonus);

  const WalkingRules& walking = rules.walking;
  faults.each_within(1, 100, walking.steps_per_tile, walking.most_routes);
  faults.each_within(0, 100, walking.urgent_percent, walking.granary_near, walking.head_start);
  faults.within(walking.reach, 1, 5);

  const HazardRules& hazards = rules.hazards;
  faults.each_within(1, 10'000, hazards.bad_day_odds, hazards.damage_limit, hazards.fire_limit,
                     hazards.burns_days, hazards.burns_days_spread, hazards.spark_odds,
                     hazards.event_draws);
  faults.each_within(0, 1000, hazards.damage, hazards.bad_day_damage, hazards.fire_risk,
                     hazards.call_range);
  check_climates(faults, hazards.fire_percent, 0, 1000);
  check_climates(faults, hazards.extra_fire_risk, 0, 100);
  check_climates(faults, hazards.days_between_sparks, 1, 1000);
}

void check_people(Faults& faults, const Rules& rules) {
  const HousingRules& housing = rules.housing;
  faults.within(housing.road_reach, 1, 5);
  faults.each_within(1, 1000, housing.days_without_road, housing.days_cut_off,
                     housing.days_to_decline, housing.merge_block, housing.merge_lots,
                     housing.service_days, housing.residents_per_unit, housing.months_of_supply,
                     housing.days_between_wares);

  const PeopleRules& people = rules.people;
  faults.expect(!people.death_rates.empty(), people.death_rates, "needs at least one row");
  for (const ByDecade& row : people.death_rates) {
    for (const int& rate : row) faults.within(rate, 0, 100);
  }
  for (const int& rate : people.birth_rates) faults.within(rate, 0, 100);
  faults.within(people.arrival_ages, 1, oldest_age);
  faults.each_within(0, oldest_age, people.arrival_rejuvenation, people.arrival_parent_gap,
                     people.last_school_age, people.last_academy_age);

  const HealthRules& health = rules.health;
  faults.each_within(0, 100, health.start, health.monthly_change, health.plague_below,
                     health.sick_percent, health.after_plague);
  faults.each_within(1, 1000, health.half_cared_divisor, health.plague_draws,
                     health.sick_percent_spread);

  const SentimentRules& mood = rules.sentiment;
  faults.each_within(1, 100, mood.days_between, mood.low_wage_divisor);
  faults.each_within(0, 100, mood.newcomer_bonus, mood.village_floor, mood.worst_hunger);
  check_all_bands(faults, mood.tax, mood.wage, mood.unemployment, mood.worst_for_unemployment,
                  mood.food_kinds, mood.tents, mood.tents_beside_large_houses,
                  mood.tents_beside_patricians);

  check_bands(faults, rules.migration.by_sentiment);
  faults.each_within(1, 100, rules.migration.party, rules.migration.leaving_over_cap);

  const LabourRules& labour = rules.labour;
  faults.within(labour.working_percent, 0, 100);
  if (labour.fixed_percent) faults.within(*labour.fixed_percent, 0, 100);
  faults.within(labour.most_access, 1, 10'000);
  faults.within(labour.recruiter_limit, 1, 200);
}

void check_government_rules(Faults& faults, const Rules& rules) {
  const FinanceRules& finance = rules.finance;
  faults.each_within(-most_money, 0, finance.debt_limit, finance.rescue_at);
  faults.each_within(0, 100, finance.interest_percent, finance.most_wage, finance.most_tax_rate,
                     finance.rescue_grants, finance.rescue_loans, finance.tribute_percent);
  faults.within(finance.registered_days, 1, 1000);
  faults.within(finance.rome_wage, 0, finance.most_wage);
  faults.within(finance.tax_rate, 0, finance.most_tax_rate);
  check_all_bands(faults, finance.least_tribute, finance.least_tribute_at_a_loss);

  const RatingRules& ratings = rules.ratings;
  const ProsperityRules& prosperity = ratings.prosperity;
  faults.each_within(-100, 100, ratings.peace_per_ruin, ratings.most_ruins_counted,
                     ratings.yearly_favour, prosperity.gain, prosperity.loss,
                     prosperity.unpaid_tribute, prosperity.rescue, prosperity.show,
                     ratings.peace_for_crime, ratings.peace_for_riot);
  check_all_bands(faults, ratings.temple_culture, ratings.peace_by_calm_years,
                  ratings.favour_by_unpaid_years, prosperity.unemployment, prosperity.wage,
                  prosperity.food_kinds, prosperity.humble_share, prosperity.patrician_share);
}

}  // namespace

void check_bands(Faults& faults, const Bands& bands) {
  faults.expect(!bands.empty(), bands, "needs at least one line");
  const Band* before = nullptr;
  for (const Band& band : bands) {
    faults.expect(!before || band.from > before->from, band.from, "must be above the line before");
    faults.within(band.value, -10'000, 10'000);
    before = &band;
  }
}

void check_rules(const Rules& rules, Faults& faults) {
  check_content(faults, rules);
  check_building_types(faults, rules);
  check_streets(faults, rules);
  check_economy_rules(faults, rules);
  check_people(faults, rules);
  check_government_rules(faults, rules);
  check_civic_rules(faults, rules);
  check_governing_rules(faults, rules);
  const auto can_be_laid = [](const BuildingType& type) {
    return std::min(type.width, type.height) > 0 &&
           std::max(type.width, type.height) <= longest_blueprint_side;
  };
  if (std::ranges::all_of(rules.buildings, can_be_laid)) check_blueprints(rules, faults);
}

}  // namespace limes::city
