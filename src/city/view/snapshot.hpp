#pragma once

#include "city/state/state.hpp"
#include "city/time/calendar.hpp"
#include "city/war/attacks.hpp"

namespace limes::city {

/// Each column has one entry for each tile, row by row.
struct MapView {
  int width = 0;
  int height = 0;
  int margin = 0;
  Climate climate = Climate::central;
  Point entry;
  Point exit;
  std::vector<Terrain> terrain;
  std::vector<std::uint8_t> meadow;
  std::vector<std::uint8_t> elevation;
  std::vector<Way> way;
  std::vector<Cover> cover;
  std::vector<std::uint8_t> wet;       ///< 1 where an aqueduct carries water.
  std::vector<Point> fishing_grounds;  ///< Those with fish left.
};
LIMES_FIELDS(MapView, width, height, margin, climate, entry, exit, terrain, meadow, elevation, way,
             cover, wet, fishing_grounds)

struct BuildingView {
  BuildingId id;
  TypeId type;
  Rect footprint;
  std::optional<LevelId> level;    ///< For an inhabited house.
  int ripeness = 0;                ///< Quarters of a load that a producer has finished, up to 3.
  bool has_water = false;          ///< For a reservoir or fountain.
  bool troubled = false;           ///< It is idle or stranded, and inspecting it tells why.
  std::optional<Heading> facing;   ///< For a building on the shore, where the water is.
  std::vector<Cargo> bays;         ///< Those of a warehouse that hold anything.
  std::optional<Company> company;  ///< The men of a fort, its ground or a tower.
};
LIMES_FIELDS(BuildingView, id, type, footprint, level, ripeness, has_water, troubled, facing, bays,
             company)

struct WalkerView {
  int serial = 0;
  Id<WalkerType> type;
  Point at;  ///< In hundredths of a tile; a tile's own place is its middle.
  std::optional<GoodId> load;
};
LIMES_FIELDS(WalkerView, serial, type, at, load)

struct SectorView {
  int workers = 0;
  int posts = 0;
};
LIMES_FIELDS(SectorView, workers, posts)

struct PeopleView {
  int population = 0;
  std::optional<int> cap;
  int room = 0;
  int well_housed = 0;  ///< As well as the goals ask.
  int sentiment = 0;
  int health = 0;
  int workforce = 0;
  int employed = 0;
  int posts = 0;
  int workers_wanted = 0;  ///< Not for the posts that nobody can reach.
  int unemployment = 0;
  std::vector<SectorView> sectors;
  std::vector<Id<Sector>> ranked;
};
LIMES_FIELDS(PeopleView, population, cap, room, well_housed, sentiment, health, workforce, employed,
             posts, workers_wanted, unemployment, sectors, ranked)

struct LedgerView {
  Ledger lines;
  int profit = 0;
  int balance = 0;
};
LIMES_FIELDS(LedgerView, lines, profit, balance)

struct MoneyView {
  int treasury = 0;
  int loan = 0;
  int tax_rate = 0;
  int wage = 0;
  LedgerView this_year;
  std::optional<LedgerView> last_year;
};
LIMES_FIELDS(MoneyView, treasury, loan, tax_rate, wage, this_year, last_year)

/// Something that is wrong now, or a piece of advice. It stays on show until it is put right.
struct Warning {
  Message message;
  std::optional<Point> at;
};
LIMES_FIELDS(Warning, message, at)

/// The need that keeps the most houses from rising, with one of them as an example.
struct Hindrance {
  Need need = Need::desirability;
  int houses = 0;
  Point at;
};
LIMES_FIELDS(Hindrance, need, houses, at)

struct GovernorView {
  std::optional<Id<Focus>> focus;  ///< None while the player governs.
  std::optional<Message> doing;
  std::vector<Rect> reserved;
};
LIMES_FIELDS(GovernorView, focus, doing, reserved)

struct Snapshot {
  std::string name;
  std::string briefing;
  int tick = 0;
  Date date;
  MapView map;
  std::vector<BuildingView> buildings;
  std::vector<WalkerView> walkers;
  PeopleView people;
  MoneyView money;
  Ratings ratings;
  Goals goals;
  std::optional<Outcome> outcome;
  std::vector<TypeId> withheld;
  std::optional<TypeId> next_step;  ///< What a young town should build next.
  std::optional<Hindrance> hindrance;
  std::vector<Warning> warnings;
  std::vector<Event> events;
  GovernorView governor;
};
LIMES_FIELDS(Snapshot, name, briefing, tick, date, map, buildings, walkers, people, money, ratings,
             goals, outcome, withheld, next_step, hindrance, warnings, events, governor)

Snapshot snapshot_of(const Rules& rules, const State& state);

}  // namespace limes::city
