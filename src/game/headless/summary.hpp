#pragma once

#include "game/game.hpp"

/// How a game stands, for the command line. These names are promised to outside programs.
namespace limes::game {

struct PlayerSummary {
  std::string name;
  bool alive = true;
  int cities = 0;
  int units = 0;
  int techs = 0;
  int culture = 0;
  int tiles = 0;
  int street_population = 0;
  int score = 0;
};
LIMES_FIELDS(PlayerSummary, name, alive, cities, units, techs, culture, tiles, street_population,
             score)

struct WorldTotals {
  int cities_captured = 0;
  int culture_flips = 0;
  int sieges = 0;
};
LIMES_FIELDS(WorldTotals, cities_captured, culture_flips, sieges)

struct EmpireSummary {
  Mode mode = Mode::empire;
  std::string hash;
  int turn = 0;
  int year = 0;
  std::optional<empire::Winner> winner;
  std::vector<PlayerSummary> players;
  WorldTotals totals;
};
LIMES_FIELDS(EmpireSummary, mode, hash, turn, year, winner, players, totals)

struct CitySummary {
  Mode mode = Mode::city;
  std::string hash;
  int year = 0;
  int month = 0;
  int population = 0;
  int treasury = 0;
  std::vector<int> house_levels;
  city::Ratings ratings;
  std::optional<city::Outcome> outcome;
};
LIMES_FIELDS(CitySummary, mode, hash, year, month, population, treasury, house_levels, ratings,
             outcome)

struct SiegeSummary {
  Mode mode = Mode::siege;
  std::string hash;
  int cycle = 0;
  std::optional<siege::Outcome> outcome;
  int attackers = 0;
  int defenders = 0;
};
LIMES_FIELDS(SiegeSummary, mode, hash, cycle, outcome, attackers, defenders)

using Summary = std::variant<EmpireSummary, CitySummary, SiegeSummary>;

Summary summary_of(const Game& game);

}  // namespace limes::game
