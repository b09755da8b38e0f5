#pragma once

#include <array>
#include <optional>
#include <string>

#include "base/describe.hpp"
#include "base/table.hpp"

/// The rows of the rules' tables: what there is to build, grow and live in.
namespace limes::city {

LIMES_ENUM(Climate, central, northern, desert)

struct ByClimate {
  int central = 0;
  int northern = 0;
  int desert = 0;

  int in(Climate climate) const {
    if (climate == Climate::central) return central;
    return climate == Climate::northern ? northern : desert;
  }
};
LIMES_FIELDS(ByClimate, central, northern, desert)

/// One line of a lookup table. It holds from this number up to the next line's.
struct Band {
  int from = 0;
  int value = 0;
};
LIMES_FIELDS(Band, from, value)

/// In rising order. The first line also holds for all that is below it.
using Bands = std::vector<Band>;
int band_value(const Bands& bands, int number);

struct Difficulty {
  std::string key;
  int money_percent = 100;
  int favour = 0;
  int sentiment = 0;
};
LIMES_FIELDS(Difficulty, key, money_percent, favour, sentiment)

struct Good {
  std::string key;
  bool food = false;
  ByClimate loads_per_decade;
  int market_wants = 0;  ///< A market's buyer sets out while it has less than this.
  int market_holds = 0;
};
LIMES_FIELDS(Good, key, food, loads_per_decade, market_wants, market_holds)

struct Sector {
  std::string key;
  int draw = 1;  ///< Workers taken in each round of a shortage.
};
LIMES_FIELDS(Sector, key, draw)

/// What a house may lack for a level, besides wares (C-HOUSE-2).
LIMES_ENUM(Need, desirability, water, food, gods, entertainment, education, medicine, baths, barber,
           room)

/// Something that a passing walker leaves in a house, and that wears off (C-USE-4).
struct Service {
  std::string key;
  Need meets = Need::gods;
  int points = 1;
};
LIMES_FIELDS(Service, key, meets, points)

struct WalkerType {
  std::string key;
  int steps_per_tick = 2;
};
LIMES_FIELDS(WalkerType, key, steps_per_tick)

/// How a source's desirability falls away with distance (C-DES-1).
struct Appeal {
  int value = 0;
  int step = 1;
  int step_size = 0;
  int range = 0;

  int at(int distance) const { return value + step_size * ((distance - 1) / step); }
  friend bool operator==(const Appeal&, const Appeal&) = default;
};
LIMES_FIELDS(Appeal, value, step, step_size, range)

struct Needs {
  int water = 0;
  int food_kinds = 0;
  int gods = 0;
  int entertainment = 0;
  int education = 0;
  int medicine = 0;
  int baths = 0;
  int barber = 0;
  IdSet<Good> wares;
  int wine_sources = 0;
};
LIMES_FIELDS(Needs, water, food_kinds, gods, entertainment, education, medicine, baths, barber,
             wares, wine_sources)

/// The rows stand in order, from the poorest up.
struct HouseLevel {
  std::string key;
  int side = 1;
  bool tent = false;
  bool humble = false;  ///< Too many people in such houses cost prosperity.
  bool patrician = false;
  bool merges = false;
  int decline_at = 0;
  int grow_at = 0;
  Needs needs;
  int capacity = 0;  ///< For each tile where the side is 1, else for the house.
  int prosperity = 0;
  int tax_multiplier = 0;
  int fire_risk = 0;
  Appeal appeal;
};
LIMES_FIELDS(HouseLevel, key, side, tent, humble, patrician, merges, decline_at, grow_at, needs,
             capacity, prosperity, tax_multiplier, fire_risk, appeal)

LIMES_ENUM(Duty, fire_watch, repairs, taxes, selling, service)

struct Patrol {
  Id<WalkerType> walker;
  Duty duty = Duty::service;
  std::optional<Id<Service>> service;
  bool returns = false;
  int limit = 0;
  int long_limit = 0;          ///< With a granary near; 0 where that makes no difference.
  std::array<int, 5> waits{};  ///< In days, from fully staffed down to barely.
};
LIMES_FIELDS(Patrol, walker, duty, service, returns, limit, long_limit, waits)

/// How a type takes its place on the map. Of each form but `building` there is just one type.
LIMES_ENUM(Form, building, plot, road, plaza, bridge, garden, aqueduct, wall, gate, keep)

LIMES_ENUM(Waterwork, none, well, fountain, reservoir)

struct BuildingType {
  std::string key;
  Form form = Form::building;
  std::optional<std::string>
      menu;  ///< Its group in the build menu. With none, no player builds it.
  int width = 1;
  int height = 1;
  int cost = 0;
  int posts = 0;
  std::optional<Id<Sector>> sector;
  int recruits_until = 0;  ///< It keeps a recruiter out while its access is no more than this.
  Appeal appeal;
  bool hazard_free = false;
  bool on_meadow = false;
  bool crossed = false;  ///< Its middle row and column can be walked like a road.
  Waterwork waterwork = Waterwork::none;
  ByClimate water_reach;
  std::optional<Patrol> patrol;
  std::optional<Id<Good>> produces;
  int stores_food = 0;  ///< In units.
  int worshippers = 0;  ///< The people whom it covers, for the culture rating.

  bool has_duty(Duty duty) const { return patrol && patrol->duty == duty; }
};
LIMES_FIELDS(BuildingType, key, form, menu, width, height, cost, posts, sector, recruits_until,
             appeal, hazard_free, on_meadow, crossed, waterwork, water_reach, patrol, produces,
             stores_food, worshippers)

using TypeId = Id<BuildingType>;
using GoodId = Id<Good>;
using LevelId = Id<HouseLevel>;

}  // namespace limes::city
