#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/describe.hpp"
#include "base/table.hpp"
#include "empire/ids.hpp"

/// The rows of the rules' tables.
namespace limes::empire {

struct Yield {
  int food = 0;
  int shields = 0;
  int commerce = 0;

  Yield& operator+=(Yield more) {
    food += more.food;
    shields += more.shields;
    commerce += more.commerce;
    return *this;
  }
  friend bool operator==(Yield, Yield) = default;
};
LIMES_FIELDS(Yield, food, shields, commerce)

LIMES_ENUM(Depth, land, coast, sea, ocean)

/// The most steps that any unit can see.
inline constexpr int furthest_sight = 5;

struct Terrain {
  std::string key;
  Depth depth = Depth::land;
  Yield yield;
  int move = 1;
  int defence = 0;                ///< Percent.
  std::optional<int> irrigation;  ///< Food gained; none where it is impossible.
  std::optional<int> mine;        ///< Shields gained.
  int rich_shields = 0;           ///< Gained by a rich tile of this kind.
  bool allows_cities = true;
  bool stops_wheels = false;
  int height = 0;  ///< A tile higher than the viewer's hides those behind it.
  int sight = 1;
  IdSet<Resource> resources;
  std::optional<TerrainId> cleared_to;
  int clearing_work = 0;
  int clearing_shields = 0;  ///< For a tile's first clearing.
  bool plantable = false;

  bool is_land() const { return depth == Depth::land; }
};
LIMES_FIELDS(Terrain, key, depth, yield, move, defence, irrigation, mine, rich_shields,
             allows_cities, stops_wheels, height, sight, resources, cleared_to, clearing_work,
             clearing_shields, plantable)

LIMES_ENUM(ResourceKind, bonus, luxury, strategic)

struct Resource {
  std::string key;
  ResourceKind kind = ResourceKind::bonus;
  Yield yield;
  std::optional<TechId> revealed_by;
  int frequency = 0;  ///< Sources in a new world, for every ten civilizations.
};
LIMES_FIELDS(Resource, key, kind, yield, revealed_by, frequency)

struct Age {
  std::string key;
};
LIMES_FIELDS(Age, key)

struct Tech {
  std::string key;
  AgeId age;
  int cost = 1;
  IdSet<Tech> needs;
  bool required = true;  ///< For the next age to open.
  bool bridges = false;
  Depth safe_water = Depth::coast;
  bool fortresses = false;
  bool forestry = false;        ///< Forests can be planted.
  bool dry_irrigation = false;  ///< Irrigation needs no water beside it.
  bool studied = true;          ///< If not, it is known from the start or never, and is not traded.
};
LIMES_FIELDS(Tech, key, age, cost, needs, required, bridges, safe_water, fortresses, forestry,
             dry_irrigation, studied)

struct UnitType {
  std::string key;
  int attack = 0;
  int defence = 0;
  int bombard = 0;
  int moves = 1;
  int cost = 0;
  int citizens = 0;  ///< Taken from the city that builds it.
  std::optional<TechId> tech;
  IdSet<Resource> resources;
  std::optional<UnitTypeId> replaced_by;  ///< Not offered where that can be built.
  bool founds_cities = false;
  bool works = false;
  bool wheeled = false;
  bool engine = false;                  ///< May be ordered to bombard.
  std::vector<UnitTypeId> captured_as;  ///< What its captor gains.
  std::string troop;                    ///< What it becomes in a siege.
  bool sails = false;
  int capacity = 0;                             ///< Land units carried.
  std::optional<IdSet<Civilization>> built_by;  ///< Where it is not open to all. It may be nobody.

  bool is_open_to(CivilizationId builder) const { return !built_by || built_by->contains(builder); }
  bool is_soldier() const { return attack > 0 && defence > 0 && !sails; }
};
LIMES_FIELDS(UnitType, key, attack, defence, bombard, moves, cost, citizens, tech, resources,
             replaced_by, founds_cities, works, wheeled, engine, captured_as, troop, sails,
             capacity, built_by)

struct Rank {
  std::string key;
  int hit_points = 1;
  int promotion_one_in = 0;  ///< 0 for the highest rank.
  int retreat_percent = 0;
};
LIMES_FIELDS(Rank, key, hit_points, promotion_one_in, retreat_percent)

/// One of a city's buildings.
struct Improvement {
  std::string key;
  int cost = 0;
  int upkeep = 0;
  int culture = 0;
  std::optional<TechId> tech;
  std::optional<ImprovementId> needs;
  int calms = 0;
  int science_percent = 0;
  int tax_percent = 0;
  int salt_water_food = 0;
  int allows_size = 0;  ///< Lifts the limit on growth that stands at this size.
  bool palace = false;
  bool second_seat = false;
  bool courthouse = false;
  bool barracks = false;
  bool granary = false;
  bool walls = false;
  bool harbour = false;
  bool market = false;
  int shields_percent = 0;
  int tile_commerce = 0;  ///< For each worked tile that has any.
  bool project = false;   ///< Lets the realm build the project's parts.

  // What it takes to build one, besides `tech` and `needs`.
  IdSet<Resource> resources;
  std::optional<GovernmentId> government;
  bool coastal = false;
  bool by_river = false;
  bool one_to_a_realm = false;

  // A great wonder exists once in the world, and only a wonder has the effects below.
  bool wonder = false;
  int realm_calms = 0;
  int realm_joy = 0;
  int realm_defence = 0;  ///< Percent, in every city.
  int realm_work = 0;     ///< For each worker, each turn.
  int realm_ship_moves = 0;
  int realm_free_units = 0;
  int free_techs = 0;
  bool realm_granary = false;
  bool realm_veterans = false;
  bool council = false;
};
LIMES_FIELDS(Improvement, key, cost, upkeep, culture, tech, needs, calms, science_percent,
             tax_percent, salt_water_food, allows_size, palace, second_seat, courthouse, barracks,
             granary, walls, harbour, market, shields_percent, tile_commerce, project, resources,
             government, coastal, by_river, one_to_a_realm, wonder, realm_calms, realm_joy,
             realm_defence, realm_work, realm_ship_moves, realm_free_units, free_techs,
             realm_granary, realm_veterans, council)

/// Town, city or metropolis.
struct Tier {
  std::string key;
  int from_size = 1;
  int food_box = 0;
  Yield centre;
  int defence = 0;                    ///< Percent.
  bool fresh_water_suffices = false;  ///< To grow into this tier without an improvement.
};
LIMES_FIELDS(Tier, key, from_size, food_box, centre, defence, fresh_water_suffices)

/// A part of the project of E-WIN-8.
struct Part {
  std::string key;
  int count = 1;
  int cost = 0;
  std::optional<TechId> tech;
  IdSet<Resource> resources;
};
LIMES_FIELDS(Part, key, count, cost, tech, resources)

LIMES_ENUM(Hurrying, none, citizens, gold)

struct Government {
  std::string key;
  std::optional<int> tile_cap;  ///< A tile's yields over this lose 1.
  int commerce_bonus = 0;       ///< For each tile that has any.
  int distance_percent = 100;   ///< g of E-ECON-4.
  int police = 0;
  ById<Tier, int> free_units;
  int unit_upkeep = 0;
  std::optional<TechId> tech;
  Hurrying hurrying = Hurrying::none;
  bool weary = false;
  int ideal_thousandths = 0;  ///< b of E-ECON-5.
};
LIMES_FIELDS(Government, key, tile_cap, commerce_bonus, distance_percent, police, free_units,
             unit_upkeep, tech, hurrying, weary, ideal_thousandths)

struct Trait {
  std::string key;
  std::optional<TechId> tech;      ///< Known from the start.
  std::optional<UnitTypeId> unit;  ///< Given at the start.
  IdSet<Improvement> half_price;
  Yield centre;  ///< Added to each city's own tile.
  int work = 0;  ///< For each worker, each turn.
  int ship_moves = 0;
};
LIMES_FIELDS(Trait, key, tech, unit, half_price, centre, work, ship_moves)

struct Civilization {
  std::string key;
  std::string name;    ///< In English, for the command line.
  std::string colour;  ///< `#rrggbb`.
  std::vector<std::string> cities;
  std::string leader;
  IdSet<Trait> traits;
  bool barbarian = false;  ///< Takes no seat.
  IdSet<Tech> techs;       ///< Known from the start, besides those of its traits.
};
LIMES_FIELDS(Civilization, key, name, colour, cities, leader, traits, barbarian, techs)

struct CultureLevel {
  std::string key;
};
LIMES_FIELDS(CultureLevel, key)

struct WorldSize {
  std::string key;
  int side = 0;
  int players = 0;
  int ideal_cities = 0;
  int research_scale = 0;
  int culture_goal = 0;
};
LIMES_FIELDS(WorldSize, key, side, players, ideal_cities, research_scale, culture_goal)

struct UnitGift {
  UnitTypeId unit;
  int count = 0;
};
LIMES_FIELDS(UnitGift, unit, count)

struct Difficulty {
  std::string key;
  int born_content = 0;
  int ai_cost = 10;  ///< Tenths.
  int ideal_cities_percent = 100;
  std::vector<UnitGift> ai_units;
  int ai_free_units = 0;
  int ai_free_units_per_city = 0;
  int against_barbarians = 0;  ///< Percent.
  int hut_barbarians = 0;      ///< Percent.
};
LIMES_FIELDS(Difficulty, key, born_content, ai_cost, ideal_cities_percent, ai_units, ai_free_units,
             ai_free_units_per_city, against_barbarians, hut_barbarians)

}  // namespace limes::empire
