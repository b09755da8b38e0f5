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
  int enemy_percent = 100;
  int favour = 0;
  int sentiment = 0;
};
LIMES_FIELDS(Difficulty, key, money_percent, enemy_percent, favour, sentiment)

struct Good {
  std::string key;
  bool food = false;
  bool ware = false;              ///< Markets bring it to the finer houses.
  bool raw = false;               ///< Workshops make something of it.
  std::optional<Id<Good>> input;  ///< A load of this makes a load.
  ByClimate loads_per_decade;
  int market_wants = 0;  ///< A market's buyer sets out while it has less than this.
  int market_holds = 0;
  int import_price = 0;  ///< Denarii a load.
  int export_price = 0;

  bool at_market() const { return food || ware; }
};
LIMES_FIELDS(Good, key, food, loads_per_decade, market_wants, market_holds, ware, raw, input,
             import_price, export_price)

struct Sector {
  std::string key;
  int draw = 1;  ///< Workers taken in each round of a shortage.
};
LIMES_FIELDS(Sector, key, draw)

/// What a house may lack for a level, besides wares (C-HOUSE-2).
LIMES_ENUM(Need, desirability, water, food, gods, entertainment, education, medicine, baths, barber,
           wine_sources, room)

/// The people against whom a service's coverage is measured.
LIMES_ENUM(Audience, everyone, school_age, academy_age)

/// Something that a passing walker leaves in a house, and that wears off (C-USE-4).
struct Service {
  std::string key;
  Need meets = Need::gods;
  int points = 1;
  IdSet<Service> builds_on;  ///< Its points count only in a house that has these too.
  Audience audience = Audience::everyone;
  Bands culture;  ///< By its coverage (C-RATE-1). Most have none.
};
LIMES_FIELDS(Service, key, meets, points, builds_on, audience, culture)

struct WalkerType {
  std::string key;
  int steps_per_tick = 2;
  bool predator = false;
  bool armed = false;  ///< He kills a predator that would kill anyone else.
};
LIMES_FIELDS(WalkerType, key, steps_per_tick, predator, armed)

/// In days, from fully staffed down to barely (C-WALK-6).
using Waits = std::array<int, 5>;

/// C-FUN-1.
struct Show {
  std::string key;
  Id<WalkerType> performer;
  Waits waits{};
  bool prospers = false;  ///< While one runs, it adds to prosperity.
};
LIMES_FIELDS(Show, key, performer, waits, prospers)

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
  bool spared_by_rioters = false;
  Appeal appeal;
};
LIMES_FIELDS(HouseLevel, key, side, tent, humble, patrician, merges, decline_at, grow_at, needs,
             capacity, prosperity, tax_multiplier, fire_risk, spared_by_rioters, appeal)

LIMES_ENUM(Duty, fire_watch, repairs, taxes, selling, service)

struct Patrol {
  Id<WalkerType> walker;
  Duty duty = Duty::service;
  std::optional<Id<Service>> service;
  bool returns = false;
  int limit = 0;
  int long_limit = 0;  ///< With a granary near; 0 where that makes no difference.
  Waits waits{};
  int party = 1;  ///< How many set out together, each on a route of his own.
};
LIMES_FIELDS(Patrol, walker, duty, service, returns, limit, long_limit, waits, party)

struct Venue {
  IdSet<Show> stages;
  std::optional<Id<Service>> full_bill;  ///< What its walker leaves too while all its shows run.
};
LIMES_FIELDS(Venue, stages, full_bill)

/// How a type takes its place on the map. Only `building` and `gate` have several types.
LIMES_ENUM(Form, building, plot, road, plaza, bridge, garden, aqueduct, wall, gate, keep, roadblock,
           ship_bridge)

/// A building's part in the making, keeping and moving of goods, or in defence. A pit is anything
/// but a farm that needs no input: a mine, a quarry, a timber yard.
LIMES_ENUM(Role, none, farm, pit, workshop, wharf, shipyard, granary, warehouse, market, dock,
           barracks, military_academy, fort, fort_ground, tower)
inline constexpr std::size_t role_count = static_cast<std::size_t>(Role::tower) + 1;

constexpr bool is_store(Role role) {
  return role == Role::granary || role == Role::warehouse;
}

/// What a building must touch, corners included (C-BUILD-1).
LIMES_ENUM(Beside, anything, rock, trees, water)

/// Where a building's appeal spreads from: all of it, one tile, or each square of a long one.
LIMES_ENUM(AppealFrom, whole, north_tile, squares)

/// The men of a fort or tower (C-WAR-1).
struct Quarters {
  std::string troop;  ///< What they fight as, named as the siege names it.
  int places = 0;
  bool armed = false;  ///< Each uses a load of weapons.
  int strength = 1;    ///< Of one man, as an angry god weighs it.
};
LIMES_FIELDS(Quarters, troop, places, armed, strength)

LIMES_ENUM(Waterwork, none, well, fountain, reservoir)

inline constexpr int longest_building = 15;

struct BuildingType {
  std::string key;
  Form form = Form::building;
  std::optional<std::string> menu;  ///< Its group in the build menu, if a player can build it.
  int width = 1;
  int height = 1;
  int cost = 0;
  int needs_marble = 0;  ///< Loads, besides its cost.
  bool unique = false;   ///< A town may have only one.
  int posts = 0;
  std::optional<Id<Sector>> sector;
  int recruits_until = 0;  ///< It keeps a recruiter out while its access is no more than this.
  Appeal appeal;
  bool hazard_free = false;
  bool on_meadow = false;
  bool crossed = false;      ///< Its middle row and column can be walked like a road.
  bool needs_pipes = false;  ///< Without them it sends no patrol.
  Waterwork waterwork = Waterwork::none;
  ByClimate water_reach;
  std::optional<Patrol> patrol;
  std::optional<Id<Good>> produces;
  int stores_food = 0;  ///< In units.
  int worshippers = 0;  ///< The people whom it covers, for the culture rating.
  int covers = 0;  ///< The people for whom it provides its patrol's service, wherever they live.
  bool oracle = false;  ///< It covers them for every god.
  std::optional<Id<Show>> trains;
  std::optional<Venue> venue;
  Role role = Role::none;
  Beside beside = Beside::anything;
  bool on_shore = false;
  AppealFrom appeal_from = AppealFrom::whole;
  int bays = 0;
  std::optional<Quarters> quarters;
  std::optional<Id<BuildingType>> annex;  ///< It comes and goes with it, at its side.

  bool has_duty(Duty duty) const { return patrol && patrol->duty == duty; }
};
LIMES_FIELDS(BuildingType, key, form, menu, width, height, cost, needs_marble, unique, posts,
             sector, recruits_until, appeal, hazard_free, on_meadow, crossed, needs_pipes,
             waterwork, water_reach, patrol, produces, stores_food, worshippers, covers, oracle,
             trains, venue, role, beside, on_shore, appeal_from, bays, quarters, annex)

LIMES_ENUM(BlueprintUse, housing, farming, industry, defence, centre, civic)

/// A blueprint that comes with the rules (G-GOV-2).
struct StockBlueprint {
  std::string key;
  BlueprintUse use = BlueprintUse::housing;
  std::string text;
  bool planned = false;  ///< Governors plan their towns with it.
};
LIMES_FIELDS(StockBlueprint, key, use, text, planned)

using TypeId = Id<BuildingType>;
using GoodId = Id<Good>;
using LevelId = Id<HouseLevel>;

}  // namespace limes::city
