#pragma once

#include "game/rules.hpp"
#include "game/setup.hpp"

namespace limes::game {

/// What a street year gives the empire.
struct Report {
  int tribute = 0;  ///< Denarii, paid from profit.
  int gold = 0;
  int carried = 0;  ///< Denarii toward the next gold.
};
LIMES_FIELDS(Report, tribute, gold, carried)

/// How far this turn's street year has come. One that ended with a change of owner is `forfeit`.
LIMES_ENUM(Year, running, finished, forfeit)

/// One of the empire's cities, at street level.
struct Town {
  empire::CityId city;
  empire::PlayerId owner;
  int granted_size = 1;  ///< The greatest size that has had its grant.
  bool walled = false;
  Year year = Year::running;
  std::optional<Report> report;  ///< Last year's.
  city::State streets;
};
LIMES_FIELDS(Town, city, owner, granted_size, walled, year, report, streets)

/// All that is needed to watch a siege again.
struct SiegeRecord {
  Id<SiegeRecord> id;
  int turn = 0;
  std::string city_name;
  empire::PlayerId attacker;
  empire::PlayerId defender;
  bool taken = false;
  siege::Battle battle;
};
LIMES_FIELDS(SiegeRecord, id, turn, city_name, attacker, defender, taken, battle)

struct Campaign {
  std::vector<Town> towns;    ///< One for each city, in the same order.
  Pool<SiegeRecord> replays;  ///< The latest sieges that a human fought.
  int sieges_fought = 0;

  Town* town_of(empire::CityId city);
  const Town* town_of(empire::CityId city) const;
};
LIMES_FIELDS(Campaign, towns, replays, sieges_fought)

/// A whole game, as one value. Its mode says which of the parts it has.
struct Game {
  Mode mode = Mode::campaign;
  Rules rules;
  std::optional<empire::State> empire;  ///< In `campaign` and `empire` modes.
  std::optional<Campaign> campaign;
  std::optional<city::State> city;
  std::optional<siege::State> siege;

  /// The empire as it was before each order that can still be undone. It is not saved.
  std::vector<empire::State> undoable;
};
LIMES_FIELDS(Game, mode, rules, empire, campaign, city, siege)

}  // namespace limes::game
