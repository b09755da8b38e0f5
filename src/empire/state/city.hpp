#pragma once

#include <optional>
#include <string>
#include <variant>

#include "base/geometry.hpp"
#include "base/table.hpp"
#include "empire/ids.hpp"

namespace limes::empire {

LIMES_ENUM(Specialist, entertainer, taxman, scientist)

struct Citizen {
  PlayerId nation;                             ///< E-CULT-2.
  bool resisting = false;                      ///< Then it neither works nor eats.
  std::optional<Point> tile;                   ///< None for a specialist.
  Specialist trade = Specialist::entertainer;  ///< Counts only without a tile.
  bool pinned = false;                         ///< Placed by the player, and left there.
};
LIMES_FIELDS(Citizen, nation, resisting, tile, trade, pinned)

struct UnitItem {
  UnitTypeId unit;

  friend bool operator==(UnitItem, UnitItem) = default;
};
LIMES_FIELDS(UnitItem, unit)

struct ImprovementItem {
  ImprovementId improvement;

  friend bool operator==(ImprovementItem, ImprovementItem) = default;
};
LIMES_FIELDS(ImprovementItem, improvement)

struct WealthItem {
  friend bool operator==(WealthItem, WealthItem) = default;
};
BOOST_DESCRIBE_STRUCT(WealthItem, (), ())

struct PartItem {
  PartId part;

  friend bool operator==(PartItem, PartItem) = default;
};
LIMES_FIELDS(PartItem, part)

/// What a city's shields go to.
using Item = std::variant<UnitItem, ImprovementItem, WealthItem, PartItem>;

struct Built {
  ImprovementId improvement;
  int year = 0;
};
LIMES_FIELDS(Built, improvement, year)

struct CultureTotal {
  PlayerId player;
  int total = 0;
};
LIMES_FIELDS(CultureTotal, player, total)

LIMES_ENUM(Temper, calm, disorder, celebration)

/// What a city's streets give it as this round closes. Outside a campaign it is nothing.
struct Boon {
  int gold = 0;
  int culture = 0;
  int science_percent = 0;
  int wonder_shields = 0;     ///< They count only toward a great work,
  int soldier_shields = 0;    ///< and these only toward a soldier.
  int calm = 0;               ///< Citizens made content, or below 0, unhappy.
  int corruption_relief = 0;  ///< In thousandths.
  bool stunted = false;       ///< It does not grow.
};
LIMES_FIELDS(Boon, gold, culture, science_percent, wonder_shields, soldier_shields, calm,
             corruption_relief, stunted)

struct City {
  CityId id;
  std::string name;
  PlayerId owner;
  Point at;
  int founded = 0;  ///< The turn.
  int owned_since = 0;
  std::vector<Citizen> citizens;
  int greatest_size = 1;
  int food = 0;
  int shields = 0;
  std::optional<Item> building;
  std::vector<Built> improvements;
  std::vector<CultureTotal> cultures;  ///< E-BORDER-1: one for each owner so far.
  Temper temper = Temper::calm;        ///< As the last round closed.
  bool keeps_order = true;             ///< Makes entertainers rather than fall into disorder.
  IdSet<Resource> resources;           ///< E-LAND-4: those that its network brings.
  bool linked = false;                 ///< To the capital.
  Boon boon;
  std::vector<Item> queue;     ///< What follows `building`.
  std::optional<Point> rally;  ///< Where its new units go.
  int anger = 0;               ///< E-CITY-6: the countdown after hurrying with citizens.
  bool hurried = false;  ///< Its stock holds bought or felled shields, which no great work takes.

  int size() const { return count_of(citizens); }

  int specialists(Specialist trade) const {
    return static_cast<int>(std::ranges::count_if(citizens, [&](const Citizen& citizen) {
      return !citizen.tile && !citizen.resisting && citizen.trade == trade;
    }));
  }

  int resisters() const {
    return static_cast<int>(std::ranges::count_if(citizens, &Citizen::resisting));
  }

  /// The present owner's total.
  int culture() const { return culture_for(owner); }

  int culture_for(PlayerId player) const {
    for (const CultureTotal& share : cultures) {
      if (share.player == player) return share.total;
    }
    return 0;
  }

  bool has(ImprovementId improvement) const {
    return std::ranges::find(improvements, improvement, &Built::improvement) != improvements.end();
  }
};
LIMES_FIELDS(City, id, name, owner, at, founded, owned_since, citizens, greatest_size, food,
             shields, building, improvements, cultures, temper, keeps_order, resources, linked,
             boon, queue, rally, anger, hurried)

}  // namespace limes::empire
