#pragma once

#include "city/state/building.hpp"
#include "city/state/region.hpp"

/// The town's side of trade and war.
namespace limes::city {

LIMES_ENUM(TradeMode, none, importing, exporting)

/// C-TRADE-2.
struct TradePolicy {
  TradeMode mode = TradeMode::none;
  int reserve = 0;  ///< Loads that are never exported.
  bool stockpiled = false;
};
LIMES_FIELDS(TradePolicy, mode, reserve, stockpiled)

/// The business of one caravan or ship.
struct Visit {
  int walker = 0;  ///< His serial.
  int partner = 0;
  int bought = 0;  ///< In loads, from the town.
  int sold = 0;
  std::optional<BuildingId> dock;  ///< Kept for a ship, until she casts off.
  std::optional<int> idle_days;    ///< Since a load last moved; none until she has moored.
};
LIMES_FIELDS(Visit, walker, partner, bought, sold, dock, idle_days)

struct Trade {
  ById<Good, TradePolicy> policies;
  std::vector<Visit> visits;
  int land_stopped_until = 0;  ///< A day.
  int sea_stopped_until = 0;
  bool exports_doubled = false;  ///< Until the year's end.
};
LIMES_FIELDS(Trade, policies, visits, land_stopped_until, sea_stopped_until, exports_doubled)

/// What Ceres has done to the farms, each until a day.
struct Harvest {
  int blessed_until = 0;
  int blighted_until = 0;
};
LIMES_FIELDS(Harvest, blessed_until, blighted_until)

LIMES_ENUM(Foe, invaders, rebels, emperor)

/// An army at the edge of the town.
struct Attack {
  Foe foe = Foe::invaders;
  Id<Army> army;
  Point entry;
  int men = 0;
};
LIMES_FIELDS(Attack, foe, army, entry, men)

struct War {
  std::vector<Attack> attacks;     ///< Fought in order. No time passes until there are none.
  std::optional<int> emperor_due;  ///< The day on which his army comes (C-WAR-3).
  int emperors_attacks = 0;
  int repelled = 0;
};
LIMES_FIELDS(War, attacks, emperor_due, emperors_attacks, repelled)

}  // namespace limes::city
