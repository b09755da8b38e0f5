#pragma once

#include "empire/rules/rules.hpp"
#include "game/campaign/assault_order.hpp"

/// What a seat may ask about a rival's town, and what it is shown.
namespace limes::game {

/// G-SIEGE-3: the odds of an order. It may be asked before the war is declared.
struct AssaultQuery {
  AssaultOrder order;
};
LIMES_FIELDS(AssaultQuery, order)

/// One side's units, and its mean losses.
struct Prospects {
  int units = 0;
  int hit_points = 0;
  int units_lost = 0;
  int hit_points_lost = 0;
};
LIMES_FIELDS(Prospects, units, hit_points, units_lost, hit_points_lost)

/// From sieges that are fought without the pits, and with other dice than the real one's.
struct AssaultEstimate {
  int sieges = 0;
  int win_percent = 0;
  Prospects attackers;
  Prospects defenders;
  int townsmen = 0;  ///< Of the town's own forts and towers, who fight beside its units.
};
LIMES_FIELDS(AssaultEstimate, sieges, win_percent, attackers, defenders, townsmen)

/// Puts a walled city on the siege's board, with the army posted by rule of thumb. A SiegeOrder
/// then edits the plan, and nothing is fought until the card's order is given.
struct LookAtAssault {
  empire::Attack attack;
};
LIMES_FIELDS(LookAtAssault, attack)

/// G-VIEW-1: opens the foreign town on a tile of the world, as it was last seen.
struct LookAtRival {
  Point site;
};
LIMES_FIELDS(LookAtRival, site)

struct RivalCard {
  Point site;
  std::string city_name;
  Id<empire::Civilization> civilization;
  int year = 0;           ///< In which it was last seen.
  bool in_sight = false;  ///< Whether a unit of the seat's stands beside it.
};
LIMES_FIELDS(RivalCard, site, city_name, civilization, year, in_sight)

struct AssaultCard {
  std::string city_name;
  Id<empire::Civilization> attacker;
  Id<empire::Civilization> defender;
  AssaultOrder order;  ///< The plan on the board, to send as it is.
};
LIMES_FIELDS(AssaultCard, city_name, attacker, defender, order)

}  // namespace limes::game
