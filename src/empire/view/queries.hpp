#pragma once

#include "empire/cities/citizens.hpp"
#include "empire/cities/figures.hpp"
#include "empire/commands/commands.hpp"
#include "empire/units/odds.hpp"
#include "empire/view/reports.hpp"

namespace limes::empire {

/// Answered by a CityPanel.
struct CityQuery {
  CityId city;
};
LIMES_FIELDS(CityQuery, city)

/// Answered by UnitOrders.
struct OrdersQuery {
  UnitId unit;
};
LIMES_FIELDS(OrdersQuery, unit)

/// What would sending these units to this tile do? Answered by a Plan.
struct PlanQuery {
  std::vector<UnitId> units;
  Point to;
};
LIMES_FIELDS(PlanQuery, units, to)

/// Answered by a TileReport.
struct TileQuery {
  Point at;
};
LIMES_FIELDS(TileQuery, at)

using Query = std::variant<CityQuery, OrdersQuery, PlanQuery, TileQuery, BorderQuery, TechQuery,
                           HistoryQuery, VictoryQuery, TradeQuery>;

/// E-VIEW-1.
struct CulturePanel {
  int total = 0;
  int per_turn = 0;
  int level = 1;  ///< Also the number of rings.
  Id<CultureLevel> name;
  std::optional<int> next_threshold;
  std::optional<int> turns_to_next;
};
LIMES_FIELDS(CulturePanel, total, per_turn, level, name, next_threshold, turns_to_next)

/// An explored tile of a city's work area.
struct Plot {
  Point at;
  Yield yield;
  PlotStatus status = PlotStatus::free;
  bool pinned = false;
  bool harvested = false;  ///< In the forecast, with the borders that this round will bring.
};
LIMES_FIELDS(Plot, at, yield, status, pinned, harvested)

struct BuildChoice {
  Item item;
  int cost = 0;
  std::optional<int> turns;
};
LIMES_FIELDS(BuildChoice, item, cost, turns)

struct ImprovementLine {
  ImprovementId improvement;
  int culture = 0;  ///< Doubled with age.
  int upkeep = 0;
};
LIMES_FIELDS(ImprovementLine, improvement, culture, upkeep)

/// What each of a city's numbers is made of. Every line has an `$amount`.
struct Breakdown {
  std::vector<Message> food;
  std::vector<Message> shields;
  std::vector<Message> commerce;
  std::vector<Message> mood;
};
LIMES_FIELDS(Breakdown, food, shields, commerce, mood)

struct CityPanel {
  CityId city;
  CulturePanel culture;
  std::vector<Citizen> citizens;
  Mood mood;
  bool keeps_order = true;
  std::vector<Plot> plots;
  Output forecast;  ///< E-VIEW-2: what this round's close will yield.
  int tribute = 0;
  int food = 0;
  int food_box = 0;
  std::optional<int> turns_to_grow;
  int shields = 0;
  std::optional<BuildChoice> building;
  std::vector<BuildChoice> choices;
  std::vector<ImprovementLine> improvements;
  std::vector<ResourceId> resources;  ///< E-VIEW-2: connected now.
  std::vector<Message> warnings;
  std::vector<BuildChoice> queue;
  std::optional<Point> rally;
  std::optional<HurryPrice> hurry;  ///< Given even when there is too little gold.
  std::optional<Message> cannot_hurry;
  Breakdown breakdown;
};
LIMES_FIELDS(CityPanel, city, culture, citizens, mood, keeps_order, plots, forecast, tribute, food,
             food_box, turns_to_grow, shields, building, choices, improvements, resources, warnings,
             queue, rally, hurry, cannot_hurry, breakdown)

struct OrderChoice {
  Command command;
  std::optional<Message> refusal;
  std::optional<int> turns;  ///< For a job.
  std::optional<int> gold;   ///< For an upgrade.
};
LIMES_FIELDS(OrderChoice, command, refusal, turns, gold)

/// The orders without a target that suit a unit of this type.
struct UnitOrders {
  UnitId unit;
  std::vector<OrderChoice> orders;
};
LIMES_FIELDS(UnitOrders, unit, orders)

struct Waypoint {
  Point at;
  int turn = 1;  ///< 1 is this turn.
};
LIMES_FIELDS(Waypoint, at, turn)

struct Plan {
  Command command;             ///< A Move, Attack or Bombard, to send as it is.
  std::vector<Waypoint> path;  ///< Without the start.
  std::optional<Odds> odds;
  std::optional<PlayerId> needs_war;  ///< DeclareWar on this player must come first.
};
LIMES_FIELDS(Plan, command, path, odds, needs_war)

struct TileReport {
  Point at;
  Yield yield;
  int move = 0;
  int defence = 0;  ///< Percent.
  bool fresh_water = false;
};
LIMES_FIELDS(TileReport, at, yield, move, defence, fresh_water)

using Answer = std::variant<CityPanel, UnitOrders, Plan, TileReport, BorderReport, TechTree,
                            History, VictoryReport, TradeTable>;

Checked<Answer> answer(const Rules& rules, const State& state, PlayerId player, const Query& query);

}  // namespace limes::empire
