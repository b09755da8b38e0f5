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

  bool is_land() const { return depth == Depth::land; }
};
LIMES_FIELDS(Terrain, key, depth, yield, move, defence, irrigation, mine, rich_shields,
             allows_cities, stops_wheels, height, sight, resources)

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
};
LIMES_FIELDS(Tech, key, age, cost, needs, required, bridges)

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

  bool is_soldier() const { return attack > 0 && defence > 0; }
};
LIMES_FIELDS(UnitType, key, attack, defence, bombard, moves, cost, citizens, tech, resources,
             replaced_by, founds_cities, works, wheeled, engine, captured_as, troop)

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
};
LIMES_FIELDS(Improvement, key, cost, upkeep, culture, tech, needs, calms, science_percent,
             tax_percent, salt_water_food, allows_size, palace, second_seat, courthouse, barracks,
             granary, walls, harbour, market)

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

struct Government {
  std::string key;
  std::optional<int> tile_cap;  ///< A tile's yields over this lose 1.
  int commerce_bonus = 0;       ///< For each tile that has any.
  int distance_percent = 100;   ///< g of E-ECON-4.
  int police = 0;
  ById<Tier, int> free_units;
  int unit_upkeep = 0;
};
LIMES_FIELDS(Government, key, tile_cap, commerce_bonus, distance_percent, police, free_units,
             unit_upkeep)

struct Civilization {
  std::string key;
  std::string name;    ///< In English, for the command line.
  std::string colour;  ///< `#rrggbb`.
  std::vector<std::string> cities;
};
LIMES_FIELDS(Civilization, key, name, colour, cities)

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
};
LIMES_FIELDS(Difficulty, key, born_content, ai_cost, ideal_cities_percent, ai_units, ai_free_units,
             ai_free_units_per_city)

}  // namespace limes::empire
