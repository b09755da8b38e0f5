#pragma once

#include <variant>

#include "city/blueprints/stamp.hpp"
#include "city/state/state.hpp"

namespace limes::city {

/// A drag from one tile to another. Roads and aqueducts find a way between the two; plots, plazas
/// and gardens fill what they can of the block; a bridge spans the water at `to`; and anything
/// else has its north tile at `to`.
struct Build {
  TypeId building;
  Point from;
  Point to;
};
LIMES_FIELDS(Build, building, from, to)

/// Demolishes all that touches a block, and fells its trees.
struct ClearLand {
  Point from;
  Point to;
};
LIMES_FIELDS(ClearLand, from, to)

struct SetTaxRate {
  int percent = 0;
};
LIMES_FIELDS(SetTaxRate, percent)

struct SetWage {
  int wage = 0;
};
LIMES_FIELDS(SetWage, wage)

/// The sectors that get their workers first in a shortage, in order.
struct RankSectors {
  std::vector<Id<Sector>> sectors;
};
LIMES_FIELDS(RankSectors, sectors)

/// Shuts or reopens every producer of one type.
struct ShutIndustry {
  TypeId building;
  bool shut = false;
};
LIMES_FIELDS(ShutIndustry, building, shut)

struct OrderStore {
  BuildingId store;
  GoodId good;
  StoreOrder order = StoreOrder::accept;
};
LIMES_FIELDS(OrderStore, store, good, order)

struct EmptyStore {
  BuildingId store;
  bool emptying = false;
};
LIMES_FIELDS(EmptyStore, store, emptying)

/// At most a year. However the same ticks are split, the state comes out the same.
struct PassTime {
  int ticks = 0;
};
LIMES_FIELDS(PassTime, ticks)

using Command = std::variant<Build, ClearLand, SetTaxRate, SetWage, RankSectors, ShutIndustry,
                             OrderStore, EmptyStore, PassTime, Stamp>;

/// The cost in denarii, or the reason that it cannot be done.
Checked<int> check(const Rules& rules, const State& state, const Command& command);

/// Only for a command that has passed its check.
void apply(const Rules& rules, State& state, const Command& command);

}  // namespace limes::city
