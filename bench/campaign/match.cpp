#include "match.hpp"

#include <fmt/core.h>

#include <ctime>

#include "base/schema/json.hpp"
#include "empire/borders/culture.hpp"
#include "empire/realm/finances.hpp"
#include "game/save.hpp"
#include "game/start/new_game.hpp"
#include "rounds.hpp"
#include "server/game_files.hpp"
#include "server/system/files.hpp"

namespace limes::bench {
namespace {

/// Sums over every turn so far.
struct Takings {
  int gold = 0;
  int gold_from_streets = 0;
  int culture = 0;
  int culture_from_streets = 0;
};
LIMES_FIELDS(Takings, gold, gold_from_streets, culture, culture_from_streets)

struct Census {
  int turn = 0;
  int cpu_milliseconds = 0;  ///< Of all the rounds so far.
  int cities = 0;
  int people = 0;
  int caps = 0;
  int at_level_five = 0;         ///< People at that level or higher.
  int rescued = 0;               ///< Towns that ever were.
  std::vector<Takings> takings;  ///< By civilization.
};
LIMES_FIELDS(Census, turn, cpu_milliseconds, cities, people, caps, at_level_five, rescued, takings)

struct Outcome {
  std::vector<Census> censuses;  ///< The last is the end's.
  std::optional<empire::Winner> winner;
  int sieges = 0;
  int sieges_won = 0;
};
LIMES_FIELDS(Outcome, censuses, winner, sieges, sieges_won)

void add_takings(const game::Game& game, std::vector<Takings>& takings) {
  const empire::State& empire = *game.empire;
  for (const empire::Player& player : empire.players) {
    if (player.barbarian) continue;
    const empire::PlayerId id = empire.players.id_of(player);
    const empire::Budget budget = empire::budget_of(game.rules.empire, empire, id, player.rates);
    takings.resize(std::max(takings.size(), id.index() + 1));
    Takings& sums = takings[id.index()];
    sums.gold += budget.tax + budget.wealth + budget.tribute;
    sums.gold_from_streets += budget.tribute;
    for (const empire::CityId city : player.cities) {
      sums.culture += empire::culture_rate(game.rules.empire, empire.cities[city], empire.turn + 1);
      sums.culture_from_streets += empire.cities[city].boon.culture;
    }
  }
}

Census census_of(const game::Game& game) {
  Census census{.turn = game.empire->turn, .cities = count_of(game.campaign->towns)};
  for (const game::Town& town : game.campaign->towns) {
    census.people += city::population(town.streets);
    census.caps += *town.streets.charter.population_cap;
    census.at_level_five += city::people_housed(town.streets, city::LevelId{4});
    if (town.streets.finance.times_rescued > 0) ++census.rescued;
  }
  return census;
}

}  // namespace

void play(const Match& match) {
  constexpr int cities_kept = 100;
  const game::Setup setup{.seed = match.seed, .size = match.size, .humans = 0};
  game::Game game = or_throw(game::new_game(or_throw(server::read_rule_folders()), setup));
  Outcome outcome;
  std::vector<Takings> takings;
  std::optional<std::string> folder = match.folder;
  std::clock_t cpu = 0;
  for (bool ended = false; !ended;) {
    const std::clock_t start = std::clock();
    play_round(game, one_by_one);
    cpu += std::clock() - start;
    or_throw(game::check_game(game));
    add_takings(game, takings);
    if (folder && count_of(game.campaign->towns) >= cities_kept) {
      const std::string file = fmt::format("{}/{}.limes", *std::exchange(folder, {}), match.seed);
      or_throw(server::write_file(file, server::pack_game(game)));
    }
    ended = game.empire->winner || game.empire->turn == match.turns;
    if (!ended && game.empire->turn % match.every != 0) continue;
    Census& census = outcome.censuses.emplace_back(census_of(game));
    census.cpu_milliseconds = static_cast<int>(cpu * 1000 / CLOCKS_PER_SEC);
    census.takings = takings;
  }
  outcome.winner = game.empire->winner;
  outcome.sieges = game.sieges_fought;
  outcome.sieges_won = game.sieges_taken;
  fmt::print("{}\n", to_json(outcome));
}

}  // namespace limes::bench
