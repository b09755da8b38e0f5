#include "game/headless/summary.hpp"

#include "game/save.hpp"

namespace limes::game {
namespace {

int street_population_of(const Game& game, empire::PlayerId player) {
  if (!game.campaign) return 0;
  int people = 0;
  for (const Town& town : game.campaign->towns) {
    if (town.owner == player) people += city::population(town.streets);
  }
  return people;
}

EmpireSummary summarise(const Game& game, const empire::State& empire) {
  EmpireSummary summary{.mode = game.mode,
                        .hash = hash_of_game(game),
                        .turn = empire.turn,
                        .year = empire::year_of(game.rules.empire, empire.turn),
                        .winner = empire.winner};
  for (const empire::PlayerId player : empire.players.ids()) {
    if (empire.players[player].barbarian) continue;
    const empire::Standing standing = empire::standing_of(game.rules.empire, empire, player);
    summary.players.push_back({.name = standing.name,
                               .alive = standing.alive,
                               .cities = standing.cities,
                               .units = standing.units,
                               .techs = standing.techs,
                               .culture = standing.culture,
                               .tiles = standing.tiles,
                               .street_population = street_population_of(game, player),
                               .score = standing.score});
    const empire::Totals& totals = empire.players[player].totals;
    summary.totals.cities_captured += totals.cities_captured;
    summary.totals.culture_flips += totals.culture_flips;
    summary.totals.sieges += totals.sieges;
  }
  return summary;
}

CitySummary summarise(const Game& game, const city::State& city) {
  const city::Date date = city::date_of(game.rules.city, city);
  return {.hash = hash_of_game(game),
          .year = date.year,
          .month = date.month,
          .population = city::population(city),
          .treasury = city.finance.treasury(),
          .house_levels = city::inhabited_houses_by_level(game.rules.city, city),
          .ratings = city.ratings,
          .outcome = city.outcome};
}

SiegeSummary summarise(const Game& game, const siege::State& siege) {
  return {.hash = hash_of_game(game),
          .cycle = siege.cycle,
          .outcome = siege::outcome_of(siege),
          .attackers = siege::count_alive(siege, siege::Side::attack),
          .defenders = siege::count_alive(siege, siege::Side::defence)};
}

}  // namespace

Summary summary_of(const Game& game) {
  if (game.empire) return summarise(game, *game.empire);
  if (game.city) return summarise(game, *game.city);
  return summarise(game, *game.siege);
}

}  // namespace limes::game
