#pragma once

#include "base/geometry.hpp"
#include "city/rules/economy.hpp"

/// What lies beyond the town: who trades with it, what swims by it and who marches on it.
/// Every `month` counts from the start, and a thing happens once so many have passed.
namespace limes::city {

struct Quota {
  GoodId good;
  int loads = 0;   ///< A year.
  int traded = 0;  ///< This year.
};
LIMES_FIELDS(Quota, good, loads, traded)

/// C-TRADE-1.
struct Partner {
  std::string name;
  bool by_sea = false;
  int opening_cost = 0;
  std::vector<Quota> buys;  ///< From the town.
  std::vector<Quota> sells;
  bool open = false;
  int days_waited = 0;  ///< Toward its next trader.
};
LIMES_FIELDS(Partner, name, by_sea, opening_cost, buys, sells, open, days_waited)

/// In denarii a load. Changes add up.
struct PriceChange {
  int month = 0;
  GoodId good;
  int import_change = 0;
  int export_change = 0;
};
LIMES_FIELDS(PriceChange, month, good, import_change, export_change)

struct QuotaChange {
  int month = 0;
  int partner = 0;  ///< Its place in the list.
  GoodId good;
  int loads = 0;  ///< The new quota.
};
LIMES_FIELDS(QuotaChange, month, partner, good, loads)

/// C-FISH-2.
struct FishingGround {
  Point at;
  int caught = 0;
  std::optional<int> loads;  ///< All that it ever held. By default, the rules' own.
};
LIMES_FIELDS(FishingGround, at, caught, loads)

/// C-WAR-2.
struct Invasion {
  int month = 0;
  std::optional<Point> entry;    ///< By default, where immigrants arrive.
  int size = 0;                  ///< Before the difficulty scales it.
  bool uprising = false;         ///< It gives no warning.
  std::optional<Id<Army>> army;  ///< By default, the rules' invaders or rebels.
};
LIMES_FIELDS(Invasion, month, entry, size, uprising, army)

struct Region {
  std::vector<Partner> partners;
  std::vector<PriceChange> price_changes;
  std::vector<QuotaChange> quota_changes;
  std::vector<FishingGround> fishing_grounds;
  std::vector<Invasion> invasions;
};
LIMES_FIELDS(Region, partners, price_changes, quota_changes, fishing_grounds, invasions)

}  // namespace limes::city
