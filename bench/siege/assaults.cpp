// G-SIEGE-5: a campaign's sieges beside the empire's own combat. Run it in the project's root.

#include "game/support/assaults.hpp"

#include <fmt/core.h>

#include "server/system/threads.hpp"

namespace limes::game::testing {
namespace {

constexpr int most_points_apart = 15;
/// Of the attacks that take the town, the most that may take it as a castle.
constexpr int most_percent_at_a_castle = 67;
constexpr int garrison = 2;
constexpr int sides = 8;
constexpr int sieges_a_side = 5;
constexpr int combats_a_side = 50;

constexpr std::array<std::pair<std::string_view, std::string_view>, 5> pairings{
    {{"archer", "spearman"},
     {"horseman", "spearman"},
     {"swordsman", "spearman"},
     {"man_at_arms", "pikeman"},
     {"knight", "pikeman"}}};

struct Chances {
  int combat = 0;
  int siege = 0;
};

/// In percent, over every town and every side of it.
Chances chances_of(const std::vector<Game>& towns, const Matchup& matchup,
                   const Parallel& parallel) {
  Chances taken;
  int attacks = 0;
  for (const Game& town : towns) {
    for (int side = 0; side < sides; ++side) {
      Game game = town;
      const empire::Attack attack = draw_up(game, matchup, side);
      taken.combat += taken_by_combat(game, attack, Seed{attacks} * combats_a_side, combats_a_side);
      taken.siege +=
          taken_by_siege(game, attack, Seed{attacks} * sieges_a_side, sieges_a_side, parallel);
      ++attacks;
    }
  }
  return {percent(taken.combat, attacks * combats_a_side),
          percent(taken.siege, attacks * sieges_a_side)};
}

bool measure_assaults() {
  const Parallel parallel = server::thread_pool(std::nullopt);
  std::vector<Game> towns;
  for (const int size : {2, 3, 4, 6}) towns.push_back(town_behind_walls(size, size, 12));
  std::vector<Game> castles = towns;
  for (Game& castle : castles) make_a_castle(castle);

  bool holds = true;
  for (const auto& [attacker, defender] : pairings) {
    fmt::print("{:<12} on {:<9}", attacker, defender);
    for (const int odds : {1, 2, 3}) {
      const Matchup matchup{attacker, defender, odds * garrison, garrison};
      const Chances walls = chances_of(towns, matchup, parallel);
      fmt::print(" | {}:1 combat {:3}%, siege {:3}%", odds, walls.combat, walls.siege);
      holds = holds && magnitude(walls.combat - walls.siege) <= most_points_apart;
      if (odds != 2) continue;
      const int castle = chances_of(castles, matchup, parallel).siege;
      fmt::print(", castle {:3}%", castle);
      holds = holds && castle <= scaled(walls.siege, most_percent_at_a_castle, 100);
    }
    fmt::print("\n");
    std::fflush(stdout);
  }
  return holds;
}

}  // namespace
}  // namespace limes::game::testing

int main() {
  if (limes::game::testing::measure_assaults()) return 0;
  fmt::print(stderr, "a target is missed\n");
  return 1;
}
