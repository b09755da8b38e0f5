#include "empire/rules/rules.hpp"

#include "base/schema/toml.hpp"
#include "empire/borders/claims.hpp"
#include "empire/state/player.hpp"

namespace limes::empire {
namespace {

/// The upper limits keep all the engine's arithmetic within an int.
class RulesChecker {
 public:
  RulesChecker(const Rules& rules, Faults& faults) : rules_(rules), faults_(faults) {}

  void check() {
    check_setting();
    check_world_rules(rules_, faults_);
    check_land();
    check_cities();
    check_loyalty();
    check_economy();
    check_techs();
    check_war();
    check_politics(rules_, faults_);
    for (const Civilization& civilization : rules_.civilizations) check(civilization);
  }

 private:
  template <class... List>
  void none_empty(const List&... lists) {
    (faults_.expect(!lists.empty(), lists, "must not be empty"), ...);
  }

  void check(const Yield& yield) {
    faults_.each_within(0, 20, yield.food, yield.shields, yield.commerce);
  }

  void check_setting() {
    none_empty(rules_.victories, rules_.calendar.eras, rules_.ages);
    faults_.within(rules_.start.gold, 0, 1'000'000);
    faults_.expect(Rates{rules_.start.science_rate, 0}.are_valid(), rules_.start.science_rate,
                   "must be in tens, from 0 to 100");
    faults_.within(rules_.calendar.first_year, -100'000, 100'000);
    faults_.within(rules_.calendar.turn_limit, 1, 10'000);
    faults_.within(rules_.calendar.parts_of_year, 1, 366);
    for (const Era& era : rules_.calendar.eras) {
      faults_.each_within(0, 1000, era.turns, era.years_per_turn);
    }
    for (const WorldSize& size : rules_.sizes) {
      faults_.within(size.side, MapShape::shortest_side, MapShape::longest_side);
      faults_.expect(size.side % 2 == 0, size.side, "must be even");
      faults_.within(size.ideal_cities, 1, 200);
      faults_.within(size.research_scale, 1, 10'000);
      faults_.within(size.culture_goal, 1, 10'000'000);
    }
    for (const Difficulty& level : rules_.difficulties) {
      faults_.each_within(1, 100, level.ai_cost, level.ideal_cities_percent);
      faults_.within(level.against_barbarians, 0, 1000);
      faults_.each_within(0, 100, level.hut_barbarians, level.born_content, level.ai_free_units,
                          level.ai_free_units_per_city);
      for (const UnitGift& gift : level.ai_units) faults_.within(gift.count, 0, 100);
    }
  }

  void check_land() {
    const LandRules& land = rules_.land;
    faults_.expect(rules_.terrains[land.forest].is_land(), land.forest, "must be land");
    faults_.each_within(0, 10, land.road_commerce, land.river_commerce, land.lake_food);
    faults_.each_within(1, 100, land.road_work, land.irrigation_work, land.mine_work,
                        land.work_per_turn, land.fortress_work, land.planting_work,
                        land.captive_work_per_turn, land.road_steps_per_move);
    for (const Terrain& terrain : rules_.terrains) {
      check(terrain.yield);
      faults_.within(terrain.move, 1, 10);
      faults_.within(terrain.defence, 0, 1000);
      faults_.within(terrain.sight, 1, furthest_sight);
      faults_.within(terrain.rich_shields, 0, 10);
      faults_.each_within(0, 1000, terrain.clearing_work, terrain.clearing_shields);
      if (terrain.cleared_to) {
        faults_.expect(rules_.terrains[*terrain.cleared_to].is_land(), terrain.cleared_to,
                       "must be land");
      }
      if (terrain.irrigation) faults_.within(*terrain.irrigation, 0, 10);
      if (terrain.mine) faults_.within(*terrain.mine, 0, 10);
    }
    for (const Resource& resource : rules_.resources) {
      check(resource.yield);
      faults_.within(resource.frequency, 0, 1000);
    }
  }

  void check_cities() {
    const CityRules& city = rules_.city;
    check(city.placement_weights);
    faults_.each_within(0, 100, city.capital_commerce, city.entertainer_luxury, city.taxman_gold,
                        city.scientist_science, city.sale_percent);
    faults_.each_within(1, 100, city.food_per_citizen, city.shields_per_gold,
                        city.hurry_gold_per_shield, city.hurry_shields_per_citizen,
                        city.hurry_anger_turns);
    faults_.within(city.hurry_empty_percent, 100, 1000);
    none_empty(city.market_joy, rules_.tiers);
    for (const int& joy : city.market_joy) faults_.within(joy, 0, 100);
    faults_.within(rules_.borders.factor, 1, 1'000'000);
    faults_.expect(count_of(rules_.culture_levels) == last_culture_level, rules_.culture_levels,
                   "must name six levels");

    int former_size = 0;
    for (const Tier& tier : rules_.tiers) {
      faults_.expect(tier.from_size > std::exchange(former_size, tier.from_size), tier.from_size,
                     "must be greater than that of the tier before");
      faults_.each_within(1, 1000, tier.food_box);
      faults_.each_within(0, 1000, tier.defence);
      check(tier.centre);
    }
    faults_.expect(std::ranges::any_of(rules_.improvements, &Improvement::palace),
                   rules_.improvements, "must include a palace");
    for (const Improvement& building : rules_.improvements) {
      faults_.within(building.cost, 1, 100'000);
      faults_.each_within(0, 1000, building.upkeep, building.culture, building.calms,
                          building.science_percent, building.tax_percent, building.allows_size);
      faults_.each_within(0, 1000, building.shields_percent, building.realm_defence,
                          building.realm_free_units);
      faults_.each_within(0, 10, building.salt_water_food, building.tile_commerce,
                          building.realm_calms, building.realm_joy, building.realm_work,
                          building.realm_ship_moves, building.free_techs);
    }
  }

  void check_loyalty() {
    const LoyaltyRules& loyalty = rules_.loyalty;
    none_empty(loyalty.resistance);
    faults_.each_within(0, 100, loyalty.quelling_points, loyalty.assimilation_percent);
    faults_.each_within(1, 4, loyalty.resister_weight, loyalty.memory_factor);
    faults_.each_within(0, 500, loyalty.disorder_percent, loyalty.celebration_percent);
    faults_.each_within(1, 50'000, loyalty.inertia, loyalty.least_inertia);
    faults_.within(loyalty.most_inertia, loyalty.least_inertia, 50'000);
    for (const ResistanceBand& band : loyalty.resistance) faults_.within(band.percent, 0, 100);
  }

  void check_economy() {
    const CorruptionRules& corruption = rules_.corruption;
    faults_.each_within(0, 100, corruption.most, corruption.courthouse_relief,
                        corruption.second_seat_relief);
    faults_.each_within(0, 1000, corruption.unlinked_distance, corruption.courthouse_thousandths,
                        corruption.second_seat_thousandths, corruption.celebration_thousandths);
    for (const Government& government : rules_.governments) {
      faults_.each_within(0, 10, government.commerce_bonus, government.police,
                          government.unit_upkeep);
      faults_.each_within(0, 1000, government.distance_percent, government.ideal_thousandths);
      for (const int& free : government.free_units) faults_.within(free, 0, 1000);
    }
  }

  void check_techs() {
    faults_.within(rules_.research.least_turns, 1, 1000);
    faults_.within(rules_.research.most_turns, rules_.research.least_turns, 1000);
    faults_.within(rules_.research.rivals_percent, 100, 10'000);

    // Whatever is left after learning all that can be learnt lies on or behind a cycle.
    IdSet<Tech> learnt;
    const auto is_learnt = [&](TechId id) { return learnt.contains(id); };
    for (bool progress = true; progress;) {
      progress = false;
      for (const TechId id : rules_.techs.ids()) {
        if (std::ranges::all_of(rules_.techs[id].needs, is_learnt)) progress |= learnt.add(id);
      }
    }
    for (const TechId id : rules_.techs.ids()) {
      const Tech& tech = rules_.techs[id];
      faults_.within(tech.cost, 1, 10'000);
      if (const std::string circle = is_learnt(id) ? "" : circle_through(id); !circle.empty()) {
        faults_.expect(false, tech.needs,
                       "lead round in a circle, as " + circle + "; take one of those needs away");
      }
      const auto is_later = [&](TechId needed) { return rules_.techs[needed].age > tech.age; };
      faults_.expect(std::ranges::none_of(tech.needs, is_later), tech.needs,
                     "names a later age's technology; move this one to that `age`");
    }
  }

  /// The shortest way from a technology back to itself, in words. Empty when there is none.
  std::string circle_through(TechId start) const {
    std::vector<std::pair<TechId, std::string>> ways{{start, rules_.techs[start].key}};
    IdSet<Tech> reached;
    for (std::size_t next = 0; next < ways.size(); ++next) {
      for (const TechId needed : rules_.techs[ways[next].first].needs) {
        std::string way = ways[next].second + " needs " + rules_.techs[needed].key;
        if (needed == start) return way;
        if (reached.add(needed)) ways.emplace_back(needed, std::move(way) + ", which");
      }
    }
    return "";
  }

  void check_war() {
    const WarRules& war = rules_.war;
    faults_.each_within(0, 1000, war.fortress_percent, war.sinking_percent, war.fortified_percent,
                        war.river_percent, war.walls_percent, war.walls_defence,
                        war.land_works_defence, war.field_healing, war.city_healing,
                        war.upgrade_gold_per_shield);
    faults_.each_within(1, furthest_sight, war.ship_sight, war.sentry_distance);
    int former_hit_points = 1;
    for (const Rank& rank : rules_.ranks) {
      faults_.within(rank.hit_points, std::exchange(former_hit_points, rank.hit_points), 100);
      faults_.each_within(0, 100, rank.promotion_one_in, rank.retreat_percent);
    }
    for (const UnitType& type : rules_.units) {
      faults_.each_within(0, 1000, type.attack, type.defence);
      faults_.within(type.bombard, type.engine ? 1 : 0, 1000);
      faults_.within(type.moves, 1, 100);
      faults_.within(type.cost, 1, 100'000);
      faults_.within(type.citizens, 0, 10);
      faults_.within(type.capacity, 0, type.sails ? 100 : 0);
      if (type.replaced_by) {
        const UnitType& successor = rules_.units[*type.replaced_by];
        faults_.expect(successor.sails == type.sails && successor.capacity >= type.capacity,
                       type.replaced_by, "must move and carry as this does");
      }
      std::optional<UnitTypeId> next = type.replaced_by;
      for (std::size_t hops = 0; next && hops < rules_.units.size(); ++hops) {
        next = rules_.units[*next].replaced_by;
      }
      faults_.expect(!next, type.replaced_by, "leads round in a circle; take one of them away");
    }
  }

  void check(const Civilization& civilization) {
    if (!civilization.barbarian) none_empty(civilization.cities);
    const std::string& colour = civilization.colour;
    const bool is_hex = colour.size() == 7 && colour.front() == '#' &&
                        colour.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
    faults_.expect(is_hex, colour, "must be written as #rrggbb");
  }

  const Rules& rules_;
  Faults& faults_;
};

}  // namespace

void check_rules(const Rules& rules, Faults& faults) {
  RulesChecker(rules, faults).check();
}

Result<Rules> read_rules(const std::vector<SourceFile>& files) {
  return read_toml<Rules>(files, check_rules);
}

}  // namespace limes::empire
