#pragma once

#include <variant>

#include "city/blueprints/stamp.hpp"
#include "city/commands/civic.hpp"
#include "city/commands/economy.hpp"
#include "city/commands/governing.hpp"

namespace limes::city {

/// A drag from one tile to another. Roads, walls and aqueducts find a way between the two; plots,
/// plazas and gardens fill what they can of the block; a bridge spans the water at `to`; and
/// anything else has its north tile at `to`.
struct Build {
  TypeId building;
  Point from;
  Point to;
  bool turned = false;  ///< What is not square lies the other way, as does a fort's ground.
};
LIMES_FIELDS(Build, building, from, to, turned)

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

/// At most a year. However the same ticks are split, the state comes out the same.
struct PassTime {
  int ticks = 0;
};
LIMES_FIELDS(PassTime, ticks)

using Command = std::variant<Build, ClearLand, SetTaxRate, SetWage, HoldFestival, SetSalary,
                             SendGift, Donate, SendRequested, RankSectors, ShutIndustry, OrderStore,
                             LimitStore, EmptyStore, SwitchMarket, OpenRoute, SetTrade, Stockpile,
                             PassTime, Stamp, AppointGovernor, TakeOver, ReserveGround>;

/// The cost in denarii, or the reason that it cannot be done.
Checked<int> check(const Rules& rules, const State& state, const Command& command);

/// Only for a command that has passed its check.
void apply(const Rules& rules, State& state, const Command& command);

}  // namespace limes::city
