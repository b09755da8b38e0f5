#pragma once

#include "city/ground/sketch.hpp"
#include "game/commands.hpp"

/// Plays a mission from a file of steps, with a player's commands and nothing else.
namespace limes::game::testing {

/// One thing to do, from the first group of fields, with what it needs of the second.
struct Step {
  std::optional<Id<city::StockBlueprint>> stamp;
  std::optional<city::TypeId> build;
  std::optional<city::Command> order;
  std::optional<city::GoodId> get;  ///< For the store `at`, as is `limit`, to `count` loads.
  std::optional<city::GoodId> limit;
  std::optional<city::GoodId> stop_selling;  ///< For the market `at`.
  int wait = 0;                              ///< Months.
  int until_people = 0;

  city::Spot at{};
  std::optional<city::Spot> to;    ///< The end of a drag.
  std::optional<city::Spot> near;  ///< In place of `at`: the nearest sites that have a road.
  int count = 1;
  int turns = 0;
  IdSet<city::BuildingType> without;
};
LIMES_FIELDS(Step, stamp, build, order, get, limit, stop_selling, wait, until_people, at, to, near,
             count, turns, without)

struct Walkthrough {
  int years = 0;  ///< It must have won by then.
  /// Each month: meet Rome's requests, pay a little over its wage or more in a sour town, send a
  /// gift for favour, hold a festival for a sulking god, and build again whatever has been lost.
  bool routine = true;
  std::vector<Step> steps;
};
LIMES_FIELDS(Walkthrough, years, routine, steps)

Result<Walkthrough> read_walkthrough(const Rules& rules, const SourceFile& file);

/// Takes every step, and then lets time pass until the mission ends. A refused step is an error,
/// and so is running out of years.
Result<> follow(Game& game, const Walkthrough& walkthrough);

}  // namespace limes::game::testing
