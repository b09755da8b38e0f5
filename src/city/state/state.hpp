#pragma once

#include "base/message.hpp"
#include "base/pool.hpp"
#include "base/random.hpp"
#include "city/rules/rules.hpp"
#include "city/state/caches.hpp"
#include "city/state/civic.hpp"
#include "city/state/economy.hpp"
#include "city/state/government.hpp"
#include "city/state/governor.hpp"
#include "city/state/walker.hpp"

namespace limes::city {

/// How far a starting year may lie from the year 0.
inline constexpr int most_years = 100'000;

struct Fire {
  Point at;
  int until_day = 0;
  bool spreads = true;
};
LIMES_FIELDS(Fire, at, until_day, spreads)

struct Migration {
  int pending = 0;  ///< People who wait to make up a party; below 0 they want to leave.
  int trend = 0;    ///< The sign of the last flow.
  int pause = 0;    ///< Days still to wait before it may reverse.
};
LIMES_FIELDS(Migration, pending, trend, pause)

/// The house, in build order, whose turn it is for the next death and the next birth (C-POP-2).
struct Rota {
  int deaths = 0;
  int births = 0;
};
LIMES_FIELDS(Rota, deaths, births)

struct LabourOrders {
  std::vector<Id<Sector>> ranked;
  IdSet<BuildingType> shut_down;
};
LIMES_FIELDS(LabourOrders, ranked, shut_down)

/// All that ever came and went. What is left must be in the town: the invariants see to it.
struct Tally {
  std::int64_t arrived = 0;
  std::int64_t born = 0;
  std::int64_t died = 0;
  std::int64_t left = 0;
  std::int64_t produced = 0;
  std::int64_t consumed = 0;
  std::int64_t destroyed = 0;
};
LIMES_FIELDS(Tally, arrived, born, died, left, produced, consumed, destroyed)

LIMES_ENUM(Tone, plain, good, bad)

struct Event {
  int serial = 0;
  int tick = 0;
  Message message;
  std::optional<Point> at;
  Tone tone = Tone::plain;
};
LIMES_FIELDS(Event, serial, tick, message, at, tone)

/// One term of a sum, with its cause.
struct Factor {
  Message cause;
  int value = 0;
};
LIMES_FIELDS(Factor, cause, value)

/// The line of the town's wall: a closed path.
struct Circuit {
  Point start;
  Path path;
};
LIMES_FIELDS(Circuit, start, path)

struct State {
  std::string name;
  std::string briefing;
  Climate climate = Climate::central;
  Id<Difficulty> difficulty;
  int start_year = 0;
  Seed seed = 0;
  int margin = 0;  ///< Tiles along each edge that cannot be built on.
  Goals goals;
  Charter charter;
  Script script;
  Region region;

  int tick = 0;  ///< Those that have passed.
  Random random;
  Land land;
  Grid<Lot> lots;
  Pool<Building> buildings;
  std::optional<Rect> keep;
  std::optional<Circuit> circuit;
  std::vector<Walker> walkers;
  int walkers_sent = 0;
  std::vector<Fire> fires;
  int wind = 0;  ///< Eighths of a turn, clockwise from north.

  int health = 0;
  Migration migration;
  Rota rota;
  LabourOrders labour;
  Harvest harvest;
  Trade trade;
  War war;
  Finance finance;
  Religion religion;
  Career career;
  Governor governor;
  Unrest unrest;
  Annal annal;
  Annal last_annal;
  Ratings ratings;
  int calm_years = 0;
  int ruins_this_year = 0;
  std::optional<Outcome> outcome;
  Tally tally;
  std::vector<Event> events;    ///< The latest few, oldest first.
  Packed<MonthRecord> history;  ///< Up to the last month that ended.

  Caches caches;

  Rect bounds() const { return land.tiles.bounds(); }
  Rect buildable() const { return bounds().grown_by(-margin); }

  /// Null for a tile with no building, or off the map.
  const Building* building_at(Point at) const {
    return bounds().contains(at) ? buildings.find(caches.occupant[at]) : nullptr;
  }
};
LIMES_FIELDS(State, name, briefing, climate, difficulty, start_year, seed, margin, goals, charter,
             script, tick, random, land, lots, buildings, keep, circuit, walkers, walkers_sent,
             fires, wind, health, migration, rota, labour, finance, religion, career, unrest,
             ratings, calm_years, ruins_this_year, outcome, tally, events, history, region, harvest,
             trade, war, governor, annal, last_annal)

/// Run it after every load, once the invariants hold.
void rebuild_caches(const Rules& rules, State& state);

void set_charter(State& state, Charter charter);

void announce(State& state, Message message, std::optional<Point> at = std::nullopt);
void announce(State& state, Tone tone, Message message, std::optional<Point> at = std::nullopt);

}  // namespace limes::city
