#pragma once

#include <variant>

#include "city/ground/lessons.hpp"
#include "game/campaign/scouted_town.hpp"
#include "game/guide/guide.hpp"
#include "game/history/border_history.hpp"
#include "game/rules/rules.hpp"
#include "game/start/setup.hpp"

namespace limes::game {

/// How a town stood as its year ended.
struct YearFigures {
  int tribute = 0;  ///< Denarii, paid from profit.
  int culture = 0;
  int schooling = 0;             ///< Percent.
  std::optional<int> sentiment;  ///< None with nobody to feel it.
  int favour = 0;
  int loads_for_wonders = 0;
  int loads_for_war = 0;
  bool plague = false;
  bool famine = false;
  bool bankrupt = false;
};
LIMES_FIELDS(YearFigures, tribute, culture, schooling, sentiment, favour, loads_for_wonders,
             loads_for_war, plague, famine, bankrupt)

/// What a street year gives the empire.
struct Report {
  YearFigures figures;
  empire::Boon boon;
  int denarii_carried = 0;  ///< Toward the next gold.
  int culture_carried = 0;  ///< Ten-thousandths of a point.
};
LIMES_FIELDS(Report, figures, boon, denarii_carried, culture_carried)

/// How far this turn's street year has come. One that ended with a change of owner is `forfeit`.
LIMES_ENUM(Year, running, finished, forfeit)

/// A work that stands on a wall, such as an oil pot.
struct Fitting {
  Id<siege::WorkKind> kind;
  Point at;

  friend bool operator==(const Fitting&, const Fitting&) = default;
};
LIMES_FIELDS(Fitting, kind, at)

/// Where one man of a kind is to stand, for as long as the town has him.
struct Station {
  Id<siege::TroopKind> troop;
  Point at;
  int sally = 0;

  friend bool operator==(const Station&, const Station&) = default;
};
LIMES_FIELDS(Station, troop, at, sally)

/// What a town's defences hold that its streets know nothing of (G-SIEGE-3).
struct StandingOrders {
  std::vector<Fitting> fittings;
  std::vector<Station> stations;
};
LIMES_FIELDS(StandingOrders, fittings, stations)

/// One of the empire's cities, at street level.
struct Town {
  empire::CityId city;
  empire::PlayerId owner;
  int granted_size = 1;                ///< The greatest size that has had its grant.
  IdSet<empire::Improvement> endowed;  ///< Those that have had their building.
  bool walled = false;
  Year year = Year::running;
  std::optional<Report> report;  ///< Last year's.
  city::State streets;
  StandingOrders orders;
};
LIMES_FIELDS(Town, city, owner, granted_size, endowed, walled, year, report, streets, orders)

/// All that is needed to watch a siege again.
struct SiegeRecord {
  Id<SiegeRecord> id;
  int turn = 0;  ///< 0 in `city` mode.
  int year = 0;
  std::string city_name;
  std::optional<empire::PlayerId> attacker;  ///< Neither is given in `city` mode.
  std::optional<empire::PlayerId> defender;
  bool taken = false;
  siege::Battle battle;
};
LIMES_FIELDS(SiegeRecord, id, turn, year, city_name, attacker, defender, taken, battle)

struct Campaign {
  std::vector<Town> towns;  ///< One for each city, in the same order.

  Town* town_of(empire::CityId city);
  const Town* town_of(empire::CityId city) const;
};
LIMES_FIELDS(Campaign, towns)

struct EarlierStreets {
  std::optional<empire::CityId> city;
  city::State streets;
  StandingOrders orders;
};

/// One scale, as it was before an order.
using Earlier = std::variant<empire::State, EarlierStreets, siege::State>;

/// What a game in `city` mode keeps of its mission's file, or the sandbox's.
struct MissionRecord {
  std::string key;
  std::optional<std::string> next;
  std::vector<city::Lesson> lessons;
};
LIMES_FIELDS(MissionRecord, key, next, lessons)

/// A whole game, as one value. Its mode says which of the parts it has.
struct Game {
  Mode mode = Mode::campaign;
  Rules rules;
  std::optional<empire::State> empire;  ///< In `campaign` and `empire` modes.
  std::optional<Campaign> campaign;
  std::optional<city::State> city;
  std::optional<city::Scenario> scenario;  ///< What `city` began as, for a restart.
  std::optional<MissionRecord> mission;
  std::optional<siege::State> siege;
  StandingOrders orders;      ///< Of `city`.
  Pool<SiegeRecord> replays;  ///< The latest sieges of a city that a human fought.
  int sieges_fought = 0;
  int sieges_taken = 0;  ///< Of those, the ones that the attacker won.
  Pool<ScoutedTown> scouted;
  BorderHistory borders;
  std::optional<Guide> guide;

  /// One for each order that can still be undone, all of the same scale. It is not saved.
  std::vector<Earlier> undoable;

  /// Of a campaign's town, or with none named, of `city`. It must be there.
  city::State& streets_of(std::optional<empire::CityId> town);
  const city::State& streets_of(std::optional<empire::CityId> town) const;
  StandingOrders& orders_of(std::optional<empire::CityId> town);
  const StandingOrders& orders_of(std::optional<empire::CityId> town) const;
};
LIMES_FIELDS(Game, mode, rules, empire, campaign, city, scenario, mission, siege, orders, replays,
             sieges_fought, sieges_taken, scouted, borders, guide)

}  // namespace limes::game
