#include "match.hpp"

#include <ctime>
#include <iostream>

#include "../or_throw.hpp"
#include "base/schema/catalog.hpp"
#include "base/schema/json.hpp"
#include "empire/empire.hpp"
#include "empire/turn/victory.hpp"
#include "support/disk.hpp"

namespace limes::bench {
namespace {

using namespace empire;

/// A tile is contested when cities of two civilizations lie within this distance of it.
constexpr int contest_distance = 3;

struct SeatReport {
  int score = 0;
  int cities = 0;
  int population = 0;
  int units = 0;
  int techs = 0;
  int culture = 0;
  int city_culture = 0;  ///< Of its best city.
  int gold = 0;
  int wars = 0;
  std::string government;
  int contested_tiles = 0;  ///< Those that it holds.
  Totals totals;
};
LIMES_FIELDS(SeatReport, score, cities, population, units, techs, culture, city_culture, gold, wars,
             government, contested_tiles, totals)

struct Report {
  int turn = 0;
  std::optional<Winner> winner;
  std::vector<int> cities;  ///< In the world, after each round.
  int commands = 0;
  int refusals = 0;
  int cpu_milliseconds = 0;
  std::vector<SeatReport> seats;
};
LIMES_FIELDS(Report, turn, winner, cities, commands, refusals, cpu_milliseconds, seats)

Setup setup_of(const Rules& rules, const Match& match) {
  Setup setup{.seed = match.seed, .size = match.size, .humans = 0};
  if (match.land) setup.land = or_throw(from_json<Land>('"' + *match.land + '"'));
  if (match.levels.empty() && match.uncultured.empty()) return setup;

  setup.players = rules.sizes[rules.start.size].players;
  for (int seat = 0; seat < *setup.players; ++seat) {
    if (!match.levels.empty()) setup.levels.push_back(match.levels[seat % match.levels.size()]);
    setup.culture_goals.push_back(std::ranges::count(match.uncultured, seat) == 0);
  }
  return setup;
}

void expect_sound(const Rules& rules, const State& state) {
  Faults faults;
  Catalog::of(rules, state).check(state, faults);
  if (faults.empty()) check_invariants(rules, state, faults);
  if (faults.empty()) return;
  throw std::runtime_error("turn " + std::to_string(state.turn) + ": " + faults.all().front().text);
}

ById<Player, int> contested_tiles(const State& state) {
  const MapShape& shape = state.world.shape;
  TileMap<IdSet<Player>> claimants(shape);
  for (const City& city : state.cities) {
    for (const Point at : shape.within(city.at, contest_distance)) claimants[at].add(city.owner);
  }
  ById<Player, int> held(state.players.size(), 0);
  for (const Point at : shape.all_tiles()) {
    const std::optional<PlayerId> owner = state.world[at].owner;
    if (owner && claimants[at].size() > 1) ++held[*owner];
  }
  return held;
}

int wars_of(const State& state, const Player& player) {
  int wars = 0;
  for (const PlayerId other : state.players.ids()) {
    if (player.at_war_with(other) && !state.players[other].cities.empty()) ++wars;
  }
  return wars;
}

void print(const Rules& rules, const State& state, Report report) {
  report.turn = state.turn;
  report.winner = state.winner;
  report.cpu_milliseconds = static_cast<int>(std::clock() * 1000 / CLOCKS_PER_SEC);
  const ById<Player, int> contested = contested_tiles(state);
  for (const PlayerId id : state.players.ids()) {
    const Player& player = state.players[id];
    if (player.barbarian) continue;
    const Standing standing = standing_of(rules, state, id);
    report.seats.push_back(
        {standing.score, standing.cities, standing.population, standing.units, standing.techs,
         standing.culture, best_city_culture(state, id), player.gold, wars_of(state, player),
         rules.governments[player.government].key, contested[id], player.totals});
  }
  std::cout << to_json(report) << '\n';
}

void play_round(const Rules& rules, State& state, Report& report) {
  while (const std::optional<PlayerId> player = whose_turn(state)) {
    ai::play_turn(View(rules, state, *player), [&](const Command& command) {
      const bool legal = check(rules, state, *player, command).has_value();
      ++(legal ? report.commands : report.refusals);
      if (legal) apply(rules, state, *player, command);
      return legal;
    });
    if (whose_turn(state) == player) throw std::runtime_error("an AI could not end its turn");
  }
  if (!state.winner) close_round(rules, state);
  report.cities.push_back(count_of(state.cities));
}

}  // namespace

void play(const Match& match) {
  const Rules rules = or_throw(read_rules(testing::files_in(match.rules_folder, ".toml")));
  State state = or_throw(start(rules, setup_of(rules, match)));
  Report report;
  while (!state.winner && state.turn != match.turns) {
    if (match.every && state.turn % *match.every == 0) print(rules, state, report);
    play_round(rules, state, report);
    if (match.checked) expect_sound(rules, state);
  }
  print(rules, state, report);
}

}  // namespace limes::bench
