#include "history.hpp"

#include <fmt/core.h>

#include <ctime>

#include "../or_throw.hpp"
#include "base/schema/json.hpp"
#include "game/start/new_game.hpp"
#include "grounds.hpp"
#include "server/game_files.hpp"
#include "server/system/files.hpp"

namespace limes::bench {
namespace {

// A campaign's cap and grants for a city of size 10.
constexpr int cap = 4000;
constexpr int funds = 12'000;

constexpr city::LevelId level_seven{6};

struct Figures {
  int year = 0;
  int population = 0;
  int at_level_seven = 0;
  int culture = 0;
  int treasury = 0;
  int times_rescued = 0;
  int microseconds = 0;  ///< Of CPU time, since the start.
};
LIMES_FIELDS(Figures, year, population, at_level_seven, culture, treasury, times_rescued,
             microseconds)

struct History {
  std::vector<Figures> years;
};
LIMES_FIELDS(History, years)

game::Game found_town(Seed seed) {
  const game::Rules rules =
      or_throw(game::read_rules(or_throw(server::read_rule_folders()), "campaign"));
  city::Scenario scenario = city::make_scenario(rules.city, campaign_landscape(rules, seed));
  scenario.funds = 0;
  game::Game game = or_throw(game::new_city(rules, scenario));
  city::grant(*game.city, funds);
  city::set_charter(*game.city, {.population_cap = cap});
  city::apply(rules.city, *game.city, city::AppointGovernor{rules.city.governing.focus});
  return game;
}

}  // namespace

void govern(const Tenure& tenure) {
  game::Game game = found_town(tenure.seed);
  const city::Rules& rules = game.rules.city;
  city::State& town = *game.city;

  History history;
  const std::clock_t start = std::clock();
  for (const int year : tenure.years) {
    city::pass_time(rules, town, year * rules.time.ticks_per_year() - town.tick);
    const Figures figures{year,
                          city::population(town),
                          city::people_housed(town, level_seven),
                          town.ratings.culture,
                          town.finance.treasury() - town.finance.loan,
                          town.finance.times_rescued,
                          static_cast<int>((std::clock() - start) * 1'000'000 / CLOCKS_PER_SEC)};
    history.years.push_back(figures);
  }
  if (tenure.file) or_throw(server::write_file(*tenure.file, server::pack_game(game)));
  fmt::print("{}\n", to_json(history));
}

}  // namespace limes::bench
